import { listOf } from '../../../platform/event-store/projections.js';
import type { Projection, Row } from '../../../platform/event-store/stream-kind.js';
import { type BunkoNight, type Round, recountedRounds } from '../rules/night.js';
import { SEATS, occupantOf } from '../rules/seats.js';
import type { Table } from '../rules/table.js';

/**
 * Who met whom in each round that counts, and who won. A table in play is read from its stream, so
 * a roll stores nothing but its event.
 */
export const countedRounds: Projection<BunkoNight> = {
  table: 'counted_rounds',
  streamColumn: 'night_id',
  keyColumns: ['round'],
  valueColumns: ['winners', 'seat_1', 'seat_2', 'seat_3', 'seat_4'],
  changes: (before, after) => {
    const put: Row[] = [];
    const drop: Row[] = [];
    for (const { number: round, was, now } of recountedRounds(before, after)) {
      const tables = decidedIn(now);
      if (tables.length > 0) put.push(rowOf(round, tables));
      else if (decidedIn(was).length > 0) drop.push({ round });
    }
    return { put, drop };
  },
};

function decidedIn(round: Round | undefined): Table[] {
  return round?.tables.filter(({ tally }) => tally.winner) ?? [];
}

function rowOf(round: number, tables: readonly Table[]): Row {
  const [seat_1, seat_2, seat_3, seat_4] = SEATS.map((seat) =>
    listOf(tables.map(({ seats }) => occupantOf(seats, seat))),
  );
  return {
    round,
    winners: listOf(tables.map(({ tally }) => tally.winner)),
    seat_1,
    seat_2,
    seat_3,
    seat_4,
  };
}
