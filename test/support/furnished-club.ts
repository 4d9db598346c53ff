import { AREAS } from '../access/who-may.js';
import type { Api } from './api.js';
import { openNight } from './bunko-night.js';

/** A club with one of everything, so that every route has an address in it. */
export async function furnishedClub(server: { admin: Api }, club = {}) {
  const night = await openNight(server, { people: 4, club });
  // Keys are tried for their roles alone here. Duties have tests of their own.
  await night.api.patch(`/v1/seasons/${night.seasonId}`, { membersKeepScore: false });
  const parameters = {
    club: night.club.id,
    key: (await night.api.post(`${night.club.path}/keys`, { role: 'member' })).id,
    player: night.players[0],
    season: night.seasonId,
    night: night.id,
    round: 1,
    table: 1,
    number: 1,
    kind: 'close',
  };
  for (const { furnish } of AREAS) Object.assign(parameters, await furnish?.(night));
  const keys: Record<string, Api> = {
    organiser: night.api,
    scorekeeper: await night.club.key('scorekeeper'),
    table: (await night.tableKeys())[0],
    member: await night.club.key('member', { playerId: parameters.player }),
    door: await night.club.key('door'),
    viewer: await night.club.key('viewer'),
    calendar: await night.club.key('calendar'),
    join: await night.club.key('join'),
  };
  const addressOf = (path: string) => path.replace(/\{(\w+)\}/g, (_, name) => parameters[name]);
  return { night, parameters, keys, addressOf };
}
