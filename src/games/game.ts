export const GAMES = ['bunko', 'tablero'] as const;
export type Game = (typeof GAMES)[number];

export const MIN_PEOPLE = 2;
export const MAX_PEOPLE = 2000;
