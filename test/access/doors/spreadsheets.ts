import { ORGANISER } from '../callers.js';

export const whoMay = {
  'POST /v1/clubs/{club}/players/import': ORGANISER,
  'POST /v1/seasons/{season}/results/import': ORGANISER,
};
