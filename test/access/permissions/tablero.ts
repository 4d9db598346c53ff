import type { BunkoNight } from '../../support/bunko-night.js';
import { NIGHT, ORGANISER, SCOREKEEPERS, SPECTATORS } from '../callers.js';

const MATCH = '/v1/matches/{match}';

export const whoMay = {
  [`POST ${NIGHT}/matches`]: SCOREKEEPERS,
  [`GET ${NIGHT}/matches`]: SPECTATORS,
  [`POST ${NIGHT}/round-robin`]: ORGANISER,
  [`GET ${NIGHT}/round-robin`]: SPECTATORS,
  [`DELETE ${NIGHT}/round-robin`]: ORGANISER,

  [`GET ${MATCH}`]: SPECTATORS,
  [`PATCH ${MATCH}`]: SCOREKEEPERS,
  [`GET ${MATCH}/events`]: SPECTATORS,
  [`GET ${MATCH}/live`]: SPECTATORS,
  [`POST ${MATCH}/actions`]: SCOREKEEPERS,
  [`GET ${MATCH}/actions`]: SPECTATORS,
  [`DELETE ${MATCH}/actions/{number}`]: SCOREKEEPERS,
};

export async function furnish({ club, players: [a, b] }: BunkoNight) {
  const night = await club.addNight(await club.addSeason({ game: 'tablero' }));
  const { id } = await club.api.post(`/v1/nights/${night}/matches`, { players: { a, b } });
  return { match: id };
}
