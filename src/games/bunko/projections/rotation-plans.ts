import type { Projection, Row } from '../../../platform/event-store/stream-kind.js';
import { type BunkoNight, existingRound } from '../rules/night.js';
import { SEATS, occupantOf } from '../rules/seats.js';
import { differingTables } from '../rules/differing-tables.js';

/** Where each player sits in each round, the coming one too. A ghost has no row. */
export const rotationPlans: Projection<BunkoNight> = {
  table: 'rotation_plans',
  streamColumn: 'night_id',
  keyColumns: ['round', 'table_number', 'seat'],
  valueColumns: ['player_id'],
  changes: (before, after) => {
    const put: Row[] = [];
    const drop: Row[] = [];
    for (const { round, number, was, now } of differingTables(before, after, existingRound)) {
      for (const seat of SEATS) {
        const [earlier, player] = [was, now].map((table) =>
          table ? occupantOf(table.seats, seat) : null,
        );
        if (player === earlier) continue;
        const key = { round, table_number: number, seat };
        if (player) put.push({ ...key, player_id: player });
        else drop.push(key);
      }
    }
    return { put, drop };
  },
};
