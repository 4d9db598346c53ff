import { Refusal } from '../platform/decider.js';

/** What the night of any game may refuse: titles by code. */
export const NIGHT_REFUSALS = {
  'night-not-playing': 'The night is not being played',
  'already-started': 'The night has already started',
  'too-many-players': 'The night is full',
  'too-few-players': 'The night needs two people',
};

declare module '../platform/decider.js' {
  interface RefusalCodes {
    night: keyof typeof NIGHT_REFUSALS;
  }
}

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

/** What is allowed, but looks like a slip. */
export interface Warning {
  readonly code: string;
  readonly detail: string;
  /** Those whom it concerns. */
  readonly playerIds?: string[];
}
