import { type Models, type Scene, turnOf } from '../../../../client/index.js';
import { type Move, movesTo } from '../moves.js';

interface Sitting {
  readonly round: Omit<Models['Round'], 'tables'>;
  /** Null if the round has no such table. */
  readonly tally: Models['Tally'] | null;
}

/** A scene cut down to one table, small enough to keep on a phone. */
export interface TableView {
  readonly status: Models['Night']['status'];
  readonly round: Sitting['round'] | null;
  readonly tally: Sitting['tally'];
  /** The next round once it is seated, and where this table's four go. */
  readonly next: (Sitting & { readonly moves: readonly Move[] }) | null;
  readonly players: readonly Models['NightPlayer'][];
}

export function viewOf({ night, round, next }: Scene, table: number): TableView {
  const cut = ({ tables, ...rest }: Models['Round']): Sitting => ({
    round: rest,
    tally: tables[table - 1] ?? null,
  });
  const now = round ? cut(round) : { round: null, tally: null };
  const seats = now.tally?.seats ?? [];
  const moves = next ? movesTo(next).filter(({ playerId }) => seats.includes(playerId)) : [];
  const then = next && { ...cut(next), moves };
  const named = new Set([
    ...seats,
    ...(then?.tally?.seats ?? []),
    ...moves.map(({ partnerId }) => partnerId),
  ]);
  const players = night.players.filter(({ id }) => named.has(id));
  return { status: night.status, ...now, next: then, players };
}

/** The round that this table would play if an opening bell rang now. */
export function waitingForBell(view: TableView): (Sitting & { tally: Models['Tally'] }) | null {
  const { round, tally } = view.next ?? view;
  return view.status === 'playing' && round?.status === 'seated' && tally ? { round, tally } : null;
}

export function afterOpeningBell(view: TableView): TableView {
  const waiting = waitingForBell(view);
  if (!waiting) return view;
  const { round, tally } = waiting;
  return {
    ...view,
    round: { ...round, status: 'playing' },
    tally: { ...tally, status: 'playing', turn: turnOf(tally.seats, 1) },
    next: null,
  };
}
