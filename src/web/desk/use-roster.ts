import { type Models, everyItem } from '../../client/index.js';
import { type Loaded, useLoaded } from '../common/use-loaded.js';
import type { AtDesk } from './places.js';

/** Those who can be asked to play. */
export function useRoster({ client, club }: AtDesk): Loaded<Models['Player'][]> {
  return useLoaded(async () => {
    const players = await everyItem(client.listPlayers, { club: club.id });
    return players.filter(({ active, name }) => active && name !== null);
  }, [club.id]);
}
