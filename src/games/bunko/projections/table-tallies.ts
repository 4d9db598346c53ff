import type { Projection, Row } from '../../../platform/event-store/stream-kind.js';
import { type BunkoNight, countedRound } from '../rules/night.js';
import { differingTables } from '../rules/differing-tables.js';

/** The result of each table that counts. A table in play is read from its stream, so a roll changes no row. */
export const tableTallies: Projection<BunkoNight> = {
  table: 'table_tallies',
  streamColumn: 'night_id',
  keyColumns: ['round', 'table_number'],
  valueColumns: ['winner', 'points_a', 'points_b', 'seat_1', 'seat_2', 'seat_3', 'seat_4'],
  changes: (before, after) => {
    const put: Row[] = [];
    const drop: Row[] = [];
    for (const { round, number, was, now } of differingTables(before, after, countedRound)) {
      const key = { round, table_number: number };
      if (now?.tally.winner) {
        const { winner, points } = now.tally;
        const [seat_1, seat_2, seat_3, seat_4] = now.seats;
        const [points_a, points_b] = [points?.a ?? null, points?.b ?? null];
        put.push({ ...key, winner, points_a, points_b, seat_1, seat_2, seat_3, seat_4 });
      } else if (was?.tally.winner) drop.push(key);
    }
    return { put, drop };
  },
};
