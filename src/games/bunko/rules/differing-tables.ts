import type { BunkoNight, Round } from './night.js';
import type { Table } from './table.js';

interface DifferingTable {
  readonly round: number;
  readonly number: number;
  readonly was: Table | undefined;
  readonly now: Table | undefined;
}

/**
 * The tables that were added, changed or removed between two states of a night, among the rounds that
 * `roundOf` gives. State is immutable, so a table that has not changed is the same object.
 */
export function* differingTables(
  before: BunkoNight,
  after: BunkoNight,
  roundOf: (night: BunkoNight, round: number) => Round | undefined,
): Generator<DifferingTable> {
  for (let round = 1; round <= after.rounds.length; round++) {
    const [were, are] = [roundOf(before, round)?.tables, roundOf(after, round)?.tables];
    if (were === are) continue;
    for (let number = 1; number <= Math.max(were?.length ?? 0, are?.length ?? 0); number++) {
      const [was, now] = [were?.[number - 1], are?.[number - 1]];
      if (was !== now) yield { round, number, was, now };
    }
  }
}
