import type { BunkoNight } from '../../support/bunko-night.js';
import { NIGHT, ORGANISER, SCOREKEEPERS, SPECTATORS } from '../callers.js';

const MATCH = '/v1/matches/{match}';
const AT_THE_BOARD = [...SPECTATORS, 'match'];

export const whoMay = {
  [`POST ${NIGHT}/matches`]: SCOREKEEPERS,
  [`GET ${NIGHT}/matches`]: SPECTATORS,
  [`POST ${NIGHT}/round-robin`]: ORGANISER,
  [`GET ${NIGHT}/round-robin`]: SPECTATORS,
  [`DELETE ${NIGHT}/round-robin`]: ORGANISER,

  [`POST ${NIGHT}/knock-out`]: ORGANISER,
  [`GET ${NIGHT}/knock-out`]: SPECTATORS,
  [`DELETE ${NIGHT}/knock-out`]: ORGANISER,
  [`PUT ${NIGHT}/knock-out/withdrawals/{player}`]: ORGANISER,
  [`DELETE ${NIGHT}/knock-out/withdrawals/{player}`]: ORGANISER,

  [`POST ${MATCH}/keys`]: SCOREKEEPERS,
  [`GET ${MATCH}`]: AT_THE_BOARD,
  [`PATCH ${MATCH}`]: SCOREKEEPERS,
  [`GET ${MATCH}/events`]: AT_THE_BOARD,
  [`GET ${MATCH}/live`]: AT_THE_BOARD,
  [`POST ${MATCH}/actions`]: [...SCOREKEEPERS, 'match'],
  [`GET ${MATCH}/actions`]: AT_THE_BOARD,
  [`DELETE ${MATCH}/actions/{number}`]: [...SCOREKEEPERS, 'match'],
};

export async function furnish({ club, players: [a, b] }: BunkoNight) {
  const night = await club.addNight(await club.addSeason({ game: 'tablero' }));
  const { id } = await club.api.post(`/v1/nights/${night}/matches`, { players: { a, b } });
  return { match: id };
}
