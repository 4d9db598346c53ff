import type { Game } from '../games/list.js';
import type { NightResult } from './marks.js';
import type { Method } from './ranking.js';

export interface PlayedNight {
  readonly nightId: string;
  readonly seasonId: string;
  readonly startsAt: string;
  readonly results: readonly NightResult[];
}

export interface People {
  readonly nameOf: (playerId: string) => string | null;
  /** Orders ids as a list of names would, with erased players last. */
  readonly byName: (one: string, other: string) => number;
}

/** All that a table is made from: a night, a season, or every season of one game. */
export interface League extends People {
  readonly game: Game;
  readonly method: Method;
  /** Those that count and have a result, earliest first. */
  readonly nights: readonly PlayedNight[];
}

const alphabet = new Intl.Collator('en', { numeric: true });

export function peopleCalled(nameOf: People['nameOf']): People {
  const byName = (one: string, other: string): number => {
    const [hers, theirs] = [nameOf(one), nameOf(other)];
    return (
      Number(hers === null) - Number(theirs === null) ||
      alphabet.compare(hers ?? '', theirs ?? '') ||
      alphabet.compare(one, other)
    );
  };
  return { nameOf, byName };
}
