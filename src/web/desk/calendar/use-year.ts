import type { Models } from '../../../client/index.js';
import { type Read, readAll, useReads } from '../../ui/cache.js';
import type { DeskProps } from '../context.js';

export interface Year {
  readonly seasons: readonly Models['Season'][];
  /** Earliest first. */
  readonly nights: readonly Models['Night'][];
  readonly players: readonly Models['Player'][];
}

export function useYear({ client, club }: DeskProps): Read<Year> {
  const at = { club: club.id };
  const { value, ...rest } = useReads([
    readAll(client, 'listSeasons', at),
    readAll(client, 'listClubNights', at),
    readAll(client, 'listPlayers', at),
  ]);
  if (!value) return rest;
  const [seasons, nights, players] = value;
  return { ...rest, value: { seasons, nights, players } };
}
