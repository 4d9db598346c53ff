import { type Client, type Models, Refused } from '../../client/index.js';
import { type Read, useRead } from './cache.js';
import { type Figure, markFigures } from './figures.js';
import { nameOf } from './words.js';

export function placeAndName(row: Pick<ResultRow, 'name' | 'rank'>): string {
  return row.rank ? `${row.rank}. ${nameOf(row)}` : nameOf(row);
}

/** Where a game's results of one night are read, and which figures they have. */
export interface ResultsSource {
  /** Those that are shown wherever there is little room. */
  readonly figures: readonly Figure[];
  /** Those that these house rules add, beside their marks. */
  readonly moreUnder?: (rules: object) => Figure[];
  /** The best first. */
  readonly read: (client: Client, night: string) => Promise<ResultRow[]>;
}

export function allFigures({ figures, moreUnder }: ResultsSource, rules: object): Figure[] {
  return [...figures, ...(moreUnder?.(rules) ?? []), ...markFigures(rules)];
}

export interface ResultRow {
  playerId: string;
  name: string | null;
  wins: number;
  /** Where the game ranks a night. Those who are level share a number. */
  rank?: number | null;
  fromCard?: boolean;
}

export interface Results {
  readonly sheets: readonly ResultRow[];
  /** Null for a reader who may not see money. */
  readonly prizes: Models['Prizes'] | null;
}

/** A roll-off is no event of the night, so the prizes are asked for again now and then. */
const EVERY_MS = 15_000;

export function useResults(
  client: Client,
  { id }: Models['Night'],
  source: ResultsSource,
): Read<Results> {
  const load = async (): Promise<Results> => {
    const [sheets, prizes] = await Promise.all([
      source.read(client, id),
      client.connection.key ? client.readPrizes({ night: id }).catch(ifForbidden) : null,
    ]);
    return { sheets, prizes };
  };
  return useRead({ name: 'results', of: { night: id }, load }, EVERY_MS);
}

function ifForbidden(error: unknown): null {
  if (error instanceof Refused && error.code === 'forbidden') return null;
  throw error;
}
