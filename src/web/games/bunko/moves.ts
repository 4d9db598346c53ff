import { type Models, type Scene, partnerIn } from '../../../client/index.js';

export interface Move {
  readonly playerId: string;
  readonly table: number;
  readonly seat: number;
  readonly partnerId: string | null;
}

/** Where everyone sits in a round. */
export function movesTo({ tables }: Models['Round']): Move[] {
  return tables.flatMap(({ table, seats }) =>
    seats.flatMap((playerId, index) => {
      const seat = index + 1;
      return playerId === null ? [] : { playerId, table, seat, partnerId: partnerIn(seats, seat) };
    }),
  );
}

export function tablesStillOut({ tables }: Models['Round']): number[] {
  return tables
    .filter(({ status, silent }) => silent || (status !== 'done' && status !== 'unreported'))
    .map(({ table }) => table);
}

export function silentTables({ tables }: Models['Round']): Models['Tally'][] {
  return tables.filter(({ silent }) => silent);
}

/** The next round, once no silent table can change its seats. */
export function seatsToTake({ round, next }: Scene): Models['Round'] | null {
  return round && silentTables(round).length > 0 ? null : next;
}
