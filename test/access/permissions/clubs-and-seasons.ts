import {
  AT_THE_DOOR,
  FOR_HERSELF,
  IN_THE_ROOM,
  KEY_MAKERS,
  MEMBERS,
  NIGHT,
  ORGANISER,
  SPECTATORS,
} from '../callers.js';

export const whoMay = {
  'GET /health': ['anyone'],
  'GET /v1/me': ['match', 'admin', ...MEMBERS, 'door', 'viewer', 'table', 'calendar', 'join'],

  'POST /v1/clubs': ['admin'],
  'GET /v1/clubs': ['admin'],
  'GET /v1/clubs/{club}': ['admin', 'join', ...SPECTATORS],
  'DELETE /v1/clubs/{club}': ['admin', 'organiser'],
  'PATCH /v1/clubs/{club}': ORGANISER,

  'POST /v1/clubs/{club}/keys': KEY_MAKERS,
  'GET /v1/clubs/{club}/keys': KEY_MAKERS,
  'DELETE /v1/clubs/{club}/keys/{key}': ['admin', ...MEMBERS, 'door', 'viewer', 'calendar'],
  'GET /v1/keys/{key}': KEY_MAKERS,
  'PATCH /v1/keys/{key}': ORGANISER,

  'POST /v1/clubs/{club}/players': AT_THE_DOOR,
  'GET /v1/clubs/{club}/players': [...MEMBERS, 'door'],
  'GET /v1/players/{player}': [...MEMBERS, 'door'],
  'PATCH /v1/players/{player}': FOR_HERSELF,
  'DELETE /v1/players/{player}/merge': ORGANISER,
  'GET /v1/players/{player}/duplicates': ORGANISER,
  'POST /v1/players/{player}/merge': ORGANISER,
  'GET /v1/players/{player}/keys': FOR_HERSELF,
  'DELETE /v1/players/{player}/keys': FOR_HERSELF,
  'POST /v1/players/{player}/erase': ORGANISER,

  'POST /v1/clubs/{club}/seasons': ORGANISER,
  'GET /v1/clubs/{club}/seasons': SPECTATORS,
  'GET /v1/seasons/{season}': SPECTATORS,
  'PATCH /v1/seasons/{season}': ORGANISER,

  'POST /v1/seasons/{season}/nights': ORGANISER,
  'GET /v1/seasons/{season}/nights': SPECTATORS,
  'GET /v1/clubs/{club}/nights': SPECTATORS,
  [`GET ${NIGHT}`]: IN_THE_ROOM,
  [`PATCH ${NIGHT}`]: ORGANISER,
  [`POST ${NIGHT}/finish`]: ORGANISER,
  [`GET ${NIGHT}/events`]: IN_THE_ROOM,
  [`GET ${NIGHT}/live`]: IN_THE_ROOM,
};
