import type { Side } from '../../shared-rules.js';

/** Clockwise, so the player on your left has the next seat. */
export const SEATS = [1, 2, 3, 4] as const;
export type Seat = (typeof SEATS)[number];

export const GHOST = null;
export type Occupant = string | typeof GHOST;
export type Seats = readonly [Occupant, Occupant, Occupant, Occupant];
export type Pair = readonly [Occupant, Occupant];

export function teamOf(seat: Seat): Side {
  return seat % 2 === 1 ? 'a' : 'b';
}

export function leftOf(seat: Seat): Seat {
  return ((seat % 4) + 1) as Seat;
}

export function facing(seat: Seat): Seat {
  return leftOf(leftOf(seat));
}

export function occupantOf(seats: Seats, seat: Seat): Occupant {
  return seats[seat - 1] ?? GHOST;
}

/** A ghost's partner throws for her. */
export function throwerFor(seats: Seats, seat: Seat): Occupant {
  return occupantOf(seats, seat) ?? occupantOf(seats, facing(seat));
}

export function pairOf(seats: Seats, team: Side): Pair {
  return team === 'a' ? [seats[0], seats[2]] : [seats[1], seats[3]];
}

export function isGhostPair([one, other]: Pair): boolean {
  return one === GHOST && other === GHOST;
}

export function hasGhostPair(seats: Seats): boolean {
  return isGhostPair(pairOf(seats, 'a')) || isGhostPair(pairOf(seats, 'b'));
}

export function peopleAt(tables: readonly (readonly Occupant[])[]): string[] {
  return tables.flat().filter((occupant) => occupant !== GHOST);
}

export function sameSeats(one: Seats, other: Seats | undefined): boolean {
  return one.every((occupant, index) => occupant === other?.[index]);
}

export function sameSeating(one: readonly Seats[], other: readonly Seats[]): boolean {
  return one.length === other.length && one.every((seats, index) => sameSeats(seats, other[index]));
}

export function samePeople(one: readonly Occupant[], other: readonly Occupant[]): boolean {
  return one.toSorted().join() === other.toSorted().join();
}

export function tablesFor(people: number): number {
  return Math.ceil(people / SEATS.length);
}

export function ghostsFor(people: number): number {
  return tablesFor(people) * SEATS.length - people;
}
