import type { Models, Scene } from '../../../client/index.js';
import { type Move, movesTo } from '../common/moves.js';

/** A scene cut down to one table, small enough to keep on a phone. */
export interface TableView {
  readonly status: Models['Night']['status'];
  readonly round: Omit<Models['Round'], 'tables'> | null;
  /** Null if the round has no such table. */
  readonly tally: Models['Tally'] | null;
  /** The next round once it is seated, and where this table's four go. */
  readonly next: { readonly number: number; readonly moves: readonly Move[] } | null;
  readonly players: readonly Models['NightPlayer'][];
}

export function viewOf({ night, round, next }: Scene, table: number): TableView {
  const tally = round?.tables[table - 1] ?? null;
  const moves = next ? movesTo(next).filter(({ playerId }) => tally?.seats.includes(playerId)) : [];
  const named = new Set([...(tally?.seats ?? []), ...moves.map(({ partnerId }) => partnerId)]);
  return {
    status: night.status,
    round: round && withoutTables(round),
    tally,
    next: next && { number: next.number, moves },
    players: night.players.filter(({ id }) => named.has(id)),
  };
}

function withoutTables({ tables, ...round }: Models['Round']): TableView['round'] {
  return round;
}
