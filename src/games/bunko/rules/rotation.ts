import { type Side, otherSide } from '../../shared-rules.js';
import { HEAD_TABLE, type Rotation, type Rules } from './rules.js';
import {
  type Occupant,
  SEATS,
  type Seat,
  type Seats,
  facing,
  occupantOf,
  pairOf,
} from './seats.js';
import { type Arrival, type TimesTogether, keepTogether, split } from './split.js';

type Destination = (table: number, last: number) => number;

const stay: Destination = (table) => table;
const up: Destination = (table) => Math.max(table - 1, HEAD_TABLE);
const upAndRound: Destination = (table, last) => (table === HEAD_TABLE ? last : table - 1);

export const DESTINATIONS: Readonly<
  Record<Rotation, { winners: Destination; losers: Destination }>
> = {
  ring: {
    winners: (table, last) => (table === HEAD_TABLE || table === last ? HEAD_TABLE : table + 1),
    losers: (table, last) => (table === HEAD_TABLE ? Math.min(2, last) : table),
  },
  ladder: { winners: up, losers: (table, last) => (table === HEAD_TABLE ? last : table) },
  'up-down': { winners: up, losers: (table, last) => Math.min(table + 1, last) },
  'losers-move': { winners: stay, losers: upAndRound },
  'winners-move': { winners: upAndRound, losers: stay },
};

export interface TableResult {
  readonly seats: Seats;
  readonly winner: Side;
}

/** The next round's seats. Every rotation brings exactly two pairs to each table. */
export function rotate(
  rules: Rules,
  results: readonly TableResult[],
  timesTogether: TimesTogether,
): Seats[] {
  const { winners, losers } = DESTINATIONS[rules.rotation];
  const arrivals = results.map((): Arrival[] => []);
  results.forEach(({ seats, winner }, index) => {
    const from = index + 1;
    for (const [team, destination] of [
      [winner, winners],
      [otherSide(winner), losers],
    ] as const) {
      const to = destination(from, results.length);
      arrivals[to - 1]?.push({ pair: pairOf(seats, team), staysAs: to === from ? team : null });
    }
  });
  return (arrivals as [Arrival, Arrival][]).map((pairs, index) =>
    index + 1 === HEAD_TABLE && rules.headTableKeepsPartners
      ? keepTogether(pairs)
      : split(pairs, timesTogether),
  );
}

export interface Chair {
  readonly table: number;
  readonly seat: Seat;
}

export interface Move {
  readonly playerId: string;
  /** Null for a newcomer. */
  readonly from: Chair | null;
  readonly to: Chair;
  readonly partnerId: Occupant;
}

/** Where each person in the later seating comes from and goes to. */
export function movesBetween(earlier: readonly Seats[], later: readonly Seats[]): Move[] {
  const placesIn = (tables: readonly Seats[]): Omit<Move, 'from'>[] =>
    tables.flatMap((seats, index) =>
      SEATS.flatMap((seat) => {
        const playerId = occupantOf(seats, seat);
        const partnerId = occupantOf(seats, facing(seat));
        return playerId === null ? [] : [{ playerId, to: { table: index + 1, seat }, partnerId }];
      }),
    );
  const before = new Map(placesIn(earlier).map(({ playerId, to }) => [playerId, to]));
  return placesIn(later).map(({ playerId, to, partnerId }) => ({
    playerId,
    from: before.get(playerId) ?? null,
    to,
    partnerId,
  }));
}
