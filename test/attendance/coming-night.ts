import { foundClub } from '../support/club.js';

export async function comingNight(server, people = 4, season = {}, night = {}) {
  const club = await foundClub(server);
  const players = await club.addPlayers(people);
  const nightId = await club.addNight(await club.addSeason(season), night);
  const path = `/v1/nights/${nightId}`;
  return {
    club,
    api: club.api,
    players,
    nightId,
    path,
    say: (player: string, answer: string, more = {}, api = club.api) =>
      api.try.put(`${path}/rsvps/${player}`, { answer, ...more }),
    turnout: (api = club.api) => api.get(`${path}/attendance`),
  };
}

export const who = (people) => people.map(({ playerId }) => playerId);
