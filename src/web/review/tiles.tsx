import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { figureIn } from '../../games/figures.js';
import { type Figure, type Figured, headingOf } from '../ui/figures.js';

/** What is left out where the results do not show it. */
type Maybe<Item> = Item | false | null | undefined;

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
              <h2>{item.title}</h2>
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

export function countOf(row: Figured | null | undefined, figure: Figure): number | null {
  return row ? figureIn(row, figure) : null;
}

export function luckInWords({ bunkos, rolls, expectedBunkos }: Models['Luck']): string {
  return `${headingOf('bunkos')}: ${bunkos} in ${rolls.toLocaleString()} recorded ${rolls === 1 ? 'roll' : 'rolls'}, where chance gives ${expectedBunkos.toFixed(expectedBunkos < 0.1 ? 3 : 1)}. Pure luck.`;
}
