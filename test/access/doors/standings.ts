import { SPECTATORS } from '../callers.js';

const STANDINGS = '/v1/seasons/{season}/standings';

export const whoMay = {
  [`GET ${STANDINGS}`]: SPECTATORS,
  [`GET ${STANDINGS}/history`]: SPECTATORS,
  'GET /v1/clubs/{club}/standings': SPECTATORS,
};
