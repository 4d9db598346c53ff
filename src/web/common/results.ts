import { type Client, type Models, Refused, everyItem } from '../../client/index.js';
import type { Figured } from './figures.js';
import { type Loaded, useLoaded } from './use-loaded.js';

export const NIGHT_FIGURES = {
  bunko: ['wins', 'losses', 'bunkos', 'bunkettes', 'points'],
  tablero: ['wins', 'losses', 'skunks', 'lines'],
} as const;

export type Line = Omit<Figured, 'rounds'> & {
  playerId: string;
  name: string | null;
  wins: number;
  fromCard?: boolean;
};

export interface Results {
  /** Most wins first. */
  readonly sheets: readonly Line[];
  /** Null for a reader who may not see money. */
  readonly prizes: Models['Prizes'] | null;
}

/** A roll-off is no event of the night, so the prizes are asked for again now and then. */
const EVERY_MS = 15_000;

export function useResults(
  client: Client,
  { id, game, version }: Models['Night'],
): Loaded<Results> {
  const load = async (): Promise<Results> => {
    const [sheets, prizes] = await Promise.all([
      game === 'bunko'
        ? everyItem(client.listSheets, { night: id })
        : everyItem(client.readNightStandings, { night: id }),
      client.connection.key ? client.readPrizes({ night: id }).catch(ifForbidden) : null,
    ]);
    return { sheets: sheets.sort((one, other) => other.wins - one.wins), prizes };
  };
  return useLoaded(load, [id, version], EVERY_MS);
}

function ifForbidden(error: unknown): null {
  if (error instanceof Refused && error.code === 'forbidden') return null;
  throw error;
}
