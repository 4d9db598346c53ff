import type { Projection, Row } from '../../../platform/event-store/stream-kind.js';
import { type BunkoNight, type Round, existingRound } from '../rules/night.js';
import { type Table, nextRollAt } from '../rules/table.js';

/** Each table of each round, with its seats. */
export const tallies: Projection<BunkoNight> = {
  table: 'tallies',
  streamColumn: 'night_id',
  keyColumns: ['round', 'table_number'],
  valueColumns: ['seats', 'status', 'points_a', 'points_b', 'winner', 'next_roll', 'counted'],
  changes: (before, after) => {
    const put: Row[] = [];
    const drop: Row[] = [];
    for (let round = 1; round <= after.rounds.length; round++) {
      const [was, now] = [existingRound(before, round), existingRound(after, round)];
      if (was === now) continue;
      now?.tables.forEach((table, index) => {
        if (table !== was?.tables[index] || now.settled !== was.settled)
          put.push(rowOf(now, table));
      });
      for (const { number } of was?.tables.slice(now?.tables.length) ?? [])
        drop.push({ round, table_number: number });
    }
    return { put, drop };
  },
};

function rowOf(round: Round, table: Table): Row {
  const { status, points, winner } = table.tally;
  return {
    round: round.number,
    table_number: table.number,
    seats: table.seats,
    status,
    points_a: points?.a ?? null,
    points_b: points?.b ?? null,
    winner,
    next_roll: nextRollAt(table),
    counted: round.settled && winner !== null,
  };
}
