import { SIDES } from '../../shared-rules.js';
import { type Pair, type Seats, pairOf } from './seats.js';

/** How often two people, or a person and any ghost, have been partners tonight. */
export type TimesTogether = (pair: Pair) => number;

export function partnershipsAt(tables: readonly Seats[]): TimesTogether {
  const keyOf = (pair: Pair): string => pair.toSorted().join();
  const times = new Map<string, number>();
  for (const seats of tables) {
    for (const team of SIDES) {
      const key = keyOf(pairOf(seats, team));
      times.set(key, (times.get(key) ?? 0) + 1);
    }
  }
  return (pair) => times.get(keyOf(pair)) ?? 0;
}
