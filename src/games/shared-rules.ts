import { Refusal } from '../platform/decider.js';

export const GAMES = ['bunko', 'tablero'] as const;
export type Game = (typeof GAMES)[number];

export const MIN_PEOPLE = 2;
export const MAX_PEOPLE = 2000;

export const NIGHT_CANCELLED = new Refusal(
  'night-not-playing',
  'The night is cancelled. Set cancelled to false to play it.',
);

/** The two teams at a Bunko table, or the two players of a Tablero match. */
export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];

export type BySide<Value> = Readonly<Record<Side, Value>>;

export function otherSide(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}
