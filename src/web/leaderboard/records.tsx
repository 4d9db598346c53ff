import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { headingOf } from '../ui/figures.js';
import { dayAmong, listed, nameOf, say } from '../ui/words.js';

export type ClubRecord = Models['ClubRecord'];

const STREAKS: Partial<Record<string, string>> = {
  'longest-winning-streak': 'Wins in a row',
  'longest-attendance': 'Nights in a row',
};

export function isOfOneNight({ record }: ClubRecord): boolean {
  return record.startsWith('most-');
}

/** The figure that it is the most of, or else its own name. */
export function idOf({ record, mark }: ClubRecord): string {
  if (mark !== undefined) return `marks.${mark}`;
  if (!record.startsWith('most-')) return record;
  return record.replace('most-', '').replace(/-(.)/g, (_, first: string) => first.toUpperCase());
}

export function titleOf(record: ClubRecord): string {
  const figure = idOf(record);
  const streak = STREAKS[figure];
  if (streak) return say(streak);
  return say`${record.markName ?? headingOf(figure)} in one night`;
}

/** Names each of them once, and counts those for whom there is no room. */
export function someNames(people: readonly Models['HonouredPlayer'][], most = 3): string {
  const names = [...new Map(people.map((each) => [each.playerId, nameOf(each)])).values()];
  if (names.length <= most) return listed(names);
  return listed([...names.slice(0, most - 1), `${names.length - most + 1} more`]);
}

/** The best of each record. For those of one night, that is the record of all these seasons together. */
export function bestOf(records: readonly ClubRecord[]): ClubRecord[] {
  const best = new Map<string, ClubRecord>();
  for (const each of records) {
    const { value = 0, holders = [] } = best.get(idOf(each)) ?? {};
    if (each.value < value) continue;
    const earlier = each.value === value ? holders : [];
    best.set(idOf(each), { ...each, holders: [...earlier, ...each.holders] });
  }
  return [...best.values()];
}

/** A viewer may read each season's records, but not the club's. */
export async function recordsOfSeasons(
  client: Client,
  seasons: readonly Models['Season'][],
): Promise<ClubRecord[]> {
  const each = await Promise.all(seasons.map(({ id }) => client.readSeasonRecords({ season: id })));
  return bestOf(each.flatMap(({ items }) => items));
}

export function RecordList({ records }: { records: readonly ClubRecord[] }): JSX.Element {
  const dayOf = dayAmong(records.flatMap(({ holders }) => holders));
  return (
    <ul class="records">
      {records.map((record) => {
        const [first, second] = record.holders;
        return (
          <li key={idOf(record)}>
            <b class="medal">{record.value.toLocaleString()}</b>
            <p>
              <small>
                {titleOf(record)}
                {first && !second && ` · ${dayOf(first.startsAt)}`}
              </small>
              <b>{someNames(record.holders)}</b>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
