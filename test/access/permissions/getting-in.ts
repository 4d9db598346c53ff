import { randomUUID } from 'node:crypto';
import { ORGANISER } from '../callers.js';

export const whoMay = {
  'GET /v1/sign-in-options': ['anyone'],
  'POST /v1/sign-ins': ['anyone'],
  'PUT /v1/sign-ins/{signIn}': ['anyone'],
  'POST /v1/clubs/{club}/join-requests': ['join'],
  'GET /v1/clubs/{club}/join-requests': ORGANISER,
  'PUT /v1/join-requests/{request}/approval': ORGANISER,
  'DELETE /v1/join-requests/{request}': ORGANISER,
};

export async function askToJoin(club) {
  return (await club.key('join')).post(`${club.path}/join-requests`, { name: 'Nina' });
}

export async function furnish({ club }) {
  return { request: (await askToJoin(club)).id, signIn: randomUUID() };
}
