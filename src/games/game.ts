import { Refusal } from './refusal.js';

export const GAMES = ['bunko', 'tablero'] as const;
export type Game = (typeof GAMES)[number];

export const MIN_PEOPLE = 2;
export const MAX_PEOPLE = 2000;

export const NIGHT_CANCELLED = new Refusal(
  'night-not-playing',
  'The night is cancelled. Set cancelled to false to play it.',
);
