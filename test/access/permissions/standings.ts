import { IN_THE_ROOM, MEMBERS, NIGHT, SPECTATORS } from '../callers.js';

const STANDINGS = '/v1/seasons/{season}/standings';

export const whoMay = {
  [`GET ${STANDINGS}`]: SPECTATORS,
  [`GET ${STANDINGS}/history`]: SPECTATORS,
  [`GET ${STANDINGS}/records`]: SPECTATORS,
  [`GET ${STANDINGS}/players/{player}`]: SPECTATORS,
  [`GET ${NIGHT}/standings`]: IN_THE_ROOM,
  'GET /v1/clubs/{club}/standings': SPECTATORS,
  'GET /v1/clubs/{club}/records': MEMBERS,
  'GET /v1/clubs/{club}/champions': SPECTATORS,
  'GET /v1/seasons/{season}/review': SPECTATORS,
  'GET /v1/players/{player}/statistics': MEMBERS,
};
