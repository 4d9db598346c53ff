import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { type ClubRecord, RecordList } from '../leaderboard/records.js';
import { headingOf } from '../ui/figures.js';
import { say } from '../ui/words.js';

/** What is left out where the results do not show it. */
export type Maybe<Item> = Item | false | null | undefined;

export interface Highlight {
  readonly title: string;
  readonly who: string;
  readonly detail: string;
}

export function Highlights({ items }: { items: readonly Maybe<Highlight>[] }): JSX.Element {
  return (
    <ul class="highlights">
      {items.map(
        (item) =>
          item && (
            <li key={item.title}>
              <h2>{say(item.title)}</h2>
              <b>{item.who}</b>
              <p>{item.detail}</p>
            </li>
          ),
      )}
    </ul>
  );
}

const MOST_NUMBERS = 6;

/** One that is unknown or zero is left out. */
export function BigNumbers({
  numbers,
}: {
  numbers: readonly (readonly [heading: string, value?: number | null])[];
}): JSX.Element {
  return (
    <dl class="big-numbers">
      {numbers
        .filter(([, value]) => value)
        .slice(0, MOST_NUMBERS)
        .map(([heading, value]) => (
          <div key={heading}>
            <dt>{heading}</dt>
            <dd>{value?.toLocaleString()}</dd>
          </div>
        ))}
    </dl>
  );
}

export function luckInWords({ bunkos, rolls, expectedBunkos }: Models['Luck']): string {
  return `${headingOf('bunkos')}: ${bunkos} in ${rolls.toLocaleString()} recorded ${rolls === 1 ? 'roll' : 'rolls'}, where chance gives ${expectedBunkos.toFixed(expectedBunkos < 0.1 ? 3 : 1)}. Pure luck.`;
}

/** What the review of a club and that of a player are both drawn from. */
export interface YearProps {
  readonly season: Models['Season'];
  readonly review: Models['Review'];
  /** Until its season has ended, a year has no champion. */
  readonly isOver: boolean;
}

/** As many as the sheet has room for. */
const MOST_RECORDS = 9;

export function SeasonRecords({
  title,
  records,
}: {
  title: string;
  records: readonly ClubRecord[];
}): JSX.Element | null {
  if (records.length === 0) return null;
  return (
    <section class="card">
      <h2>{title}</h2>
      <RecordList records={records.slice(0, MOST_RECORDS)} />
    </section>
  );
}
