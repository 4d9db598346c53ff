import type { Models, Seats, Side } from './models.js';

export function sideOf(seat: number): Side {
  return seat % 2 === 1 ? 'a' : 'b';
}

/** The two of a team; null is a ghost. */
export function teamIn(seats: Seats, side: Side): Seats {
  return seats.filter((_, index) => sideOf(index + 1) === side);
}

export function partnerIn(seats: Seats, seat: number): string | null {
  return seats[(seat + 1) % seats.length] ?? null;
}

/** A turn as the API shows it: a ghost's partner throws for her. */
export function turnOf(seats: Seats, seat: number): Models['Turn'] {
  const playerId = seats[seat - 1] ?? partnerIn(seats, seat);
  if (playerId === null) throw new RangeError(`Nobody throws for seat ${seat}.`);
  return { seat, playerId };
}
