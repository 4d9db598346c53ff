import { type Models, everyItem } from '../../../client/index.js';
import { type Loaded, useLoaded } from '../../ui/use-loaded.js';
import type { DeskProps } from '../context.js';

export interface Year {
  readonly seasons: readonly Models['Season'][];
  /** Earliest first. */
  readonly nights: readonly Models['Night'][];
  readonly players: readonly Models['Player'][];
}

export function useYear({ client, club }: DeskProps): Loaded<Year> {
  return useLoaded(async () => {
    const at = { club: club.id };
    const [seasons, nights, players] = await Promise.all([
      everyItem(client.listSeasons, at),
      everyItem(client.listClubNights, at),
      everyItem(client.listPlayers, at),
    ]);
    return { seasons, nights, players };
  }, [club.id]);
}
