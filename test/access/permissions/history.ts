import { ORGANISER } from '../callers.js';

export const whoMay = { 'GET /v1/clubs/{club}/history': ORGANISER };
