import { IN_THE_ROOM, MEMBERS, NIGHT, ORGANISER, SPECTATORS } from '../callers.js';

export const whoMay = {
  'POST /v1/clubs/{club}/players/import': ORGANISER,
  'POST /v1/seasons/{season}/results/import': ORGANISER,

  'GET /v1/clubs/{club}/players.csv': ORGANISER,
  'GET /v1/clubs/{club}/players.xlsx': ORGANISER,
  'GET /v1/seasons/{season}/results.csv': MEMBERS,
  'GET /v1/seasons/{season}/results.xlsx': MEMBERS,
  'GET /v1/seasons/{season}/standings.csv': SPECTATORS,
  'GET /v1/seasons/{season}/standings.xlsx': SPECTATORS,
  'GET /v1/seasons/{season}/rolls.csv': MEMBERS,
  'GET /v1/seasons/{season}/rolls.xlsx': MEMBERS,
  [`GET ${NIGHT}/sheets.csv`]: IN_THE_ROOM,
  [`GET ${NIGHT}/sheets.xlsx`]: IN_THE_ROOM,
};
