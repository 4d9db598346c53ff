import type { Projection, Row } from '../../../platform/event-store/stream-kind.js';
import { type BunkoNight, recountedRounds } from '../rules/night.js';
import { type Table, nextRollAt } from '../rules/table.js';

/**
 * Each table that counts, with its seats. A table in play is read from its stream, so a roll
 * stores nothing but its event.
 */
export const tallies: Projection<BunkoNight> = {
  table: 'tallies',
  streamColumn: 'night_id',
  keyColumns: ['round', 'table_number'],
  valueColumns: ['seats', 'status', 'points_a', 'points_b', 'winner', 'next_roll', 'counted'],
  changes: (before, after) => {
    const put: Row[] = [];
    const drop: Row[] = [];
    for (const { number: round, was, now } of recountedRounds(before, after)) {
      now?.tables.forEach((table, index) => {
        if (table.tally.winner && table !== was?.tables[index]) put.push(rowOf(round, table));
      });
      was?.tables.forEach(({ number, tally }, index) => {
        if (tally.winner && !now?.tables[index]?.tally.winner)
          drop.push({ round, table_number: number });
      });
    }
    return { put, drop };
  },
};

function rowOf(round: number, table: Table): Row {
  const { status, points, winner } = table.tally;
  return {
    round,
    table_number: table.number,
    seats: table.seats,
    status,
    points_a: points?.a ?? null,
    points_b: points?.b ?? null,
    winner,
    next_roll: nextRollAt(table),
    counted: true,
  };
}
