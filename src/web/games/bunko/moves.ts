import { type Models, partnerIn } from '../../../client/index.js';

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
    .filter(({ status }) => status !== 'done' && status !== 'unreported')
    .map(({ table }) => table);
}
