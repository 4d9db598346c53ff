import type { Api } from '../support/api.js';
import { startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';

/** Wins, losses, Bunkos, Bunkettes and points. */
export type Card = [number, number, number?, number?, number?];

/** A club with one Bunko season, whose players a test knows by name. */
export async function cardClub(
  server: { admin: Api },
  names: string[],
  { season = {}, club: details = {} } = {},
) {
  const club = await foundClub(server, details);
  const ids: Record<string, string> = {};
  for (const name of names) ids[name] = await club.addPlayer({ name });
  const seasonId = await club.addSeason(season);
  const path = `/v1/seasons/${seasonId}`;

  const enter = (night: { path: string }, name: string, card: Card) => {
    const [wins, losses, bunkos = 0, bunkettes, points] = card;
    const paper = { wins, losses, bunkos, bunkettes, points };
    return club.api.put(`${night.path}/sheets/${ids[name]}`, paper);
  };

  /** Seats people in the order given. */
  const start = (day: string, people: string[], { inSeason = seasonId, ...night } = {}) =>
    startNight(
      club,
      inSeason,
      people.map((name) => ids[name]),
      { startsAt: `${day}T19:00`, ...night },
    );

  /** A finished night that was kept on cards. */
  const play = async (day: string, cards: Record<string, Card>, details = {}) => {
    const night = await start(day, Object.keys(cards), details);
    for (const [name, card] of Object.entries(cards)) await enter(night, name, card);
    await night.finish();
    return night;
  };

  const standings = async (query = '') => (await club.api.get(`${path}/standings${query}`)).items;
  return { club, api: club.api, ids, seasonId, path, enter, start, play, standings };
}

/** Rows as short lines, such as "1 Ada 14". */
export function lines(rows, ...fields: string[]) {
  return rows.map((row) => fields.map((field) => String(row[field])).join(' '));
}
