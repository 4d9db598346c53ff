import { type MarkFigure, markFigure, markKeyOf } from '../../figures.js';
import type { BySide, Side } from '../../shared-rules.js';
import type { Dice, Outcome } from './dice.js';
import { type Occupant, type Seat, type Seats, throwerFor } from './seats.js';

export const TABLE_STATUSES = [
  'waiting',
  'playing',
  'finishing-turn',
  'tiebreak',
  'done',
  'unreported',
] as const;
export type TableStatus = (typeof TABLE_STATUSES)[number];

export type Points = BySide<number>;

/** What a whole turn had in it, beside its points. */
export interface TurnMarks {
  readonly bunkos: number;
  readonly bunkettes: number;
  readonly wipeout: boolean;
}

/** One entry at a table: a roll, or a whole turn. The two share the table's numbers. */
export interface Throw {
  readonly number: number;
  readonly seat: Seat;
  /** Null unless the dice themselves were entered. */
  readonly dice: Dice | null;
  readonly outcome: Outcome | 'turn';
  readonly points: number;
  readonly beforeBell: boolean;
  /** Thrown by the server. */
  readonly random?: true;
  readonly id?: string;
  /** Only a turn has these. */
  readonly marks?: TurnMarks;
  /** The club's own marks that it earned, by key. */
  readonly clubMarks?: MarkCounts;
  /** Who kept it when the chairs were changed. */
  readonly creditedTo?: string;
}

export interface Roll extends Throw {
  readonly voided: boolean;
  /** Its place among all the rolls of its round, at any table. */
  readonly order: number;
}

/** Counts of the club's own marks, by key. */
export type MarkCounts = Readonly<Record<string, number>>;

/** Counts by player id. A player who is left out keeps what her rolls gave her. */
export type Marks = Readonly<Record<string, number>>;

/** A table's result from paper. */
export interface Report {
  /** Null if only the winner is known. */
  readonly points: Points | null;
  readonly winner: Side;
  readonly bunkos: Marks;
  readonly bunkettes: Marks;
  readonly wipeouts?: Marks;
  /** The club's own, by key. */
  readonly marks?: Readonly<Record<string, Marks>>;
}

/** What follows from a table's rolls, its report and the bell. */
export interface Tally {
  readonly status: TableStatus;
  readonly points: Points | null;
  readonly turnSeat: Seat | null;
  readonly winner: Side | null;
  readonly supportsBell: boolean;
}

export interface Table {
  readonly number: number;
  readonly seats: Seats;
  /** The seats that it has had since its last roll, before these. A phone that is offline still shows the first. */
  readonly formerSeats?: readonly Seats[];
  /** Voided ones too, so a roll's number is its place here. */
  readonly rolls: readonly Roll[];
  readonly report: Report | null;
  readonly tally: Tally;
}

export const WAITING: Tally = {
  status: 'waiting',
  points: { a: 0, b: 0 },
  turnSeat: null,
  winner: null,
  supportsBell: false,
};

export const MARK_NAMES = ['bunkos', 'bunkettes', 'wipeouts'] as const;
type UsualMark = (typeof MARK_NAMES)[number];
export type MarkName = UsualMark | MarkFigure;

/** The usual marks, and those of the club's own that have these keys. */
export function markNames(keys: readonly string[]): MarkName[] {
  return [...MARK_NAMES, ...keys.map(markFigure)];
}

export function byMark<Value>(
  keys: readonly string[],
  valueOf: (name: MarkFigure) => Value,
): Record<string, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(markFigure(key))]));
}

/** The keys of the club's own marks that some rolls, or their report, have. */
export function markKeysIn(rolls: readonly Throw[], report: Report | null = null): string[] {
  const given = [...rolls.map(({ clubMarks }) => clubMarks ?? {}), report?.marks ?? {}];
  return [...new Set(given.flatMap(Object.keys))].sort();
}

export function reportedMarks(report: Report | null, name: MarkName): Marks {
  const key = markKeyOf(name);
  return (key === undefined ? report?.[name as UsualMark] : report?.marks?.[key]) ?? {};
}

const MARKED_OUTCOMES = { bunkos: 'bunko', bunkettes: 'bunkette', wipeouts: 'wipeout' } as const;

/** How many marks of a kind a roll or a turn gives its thrower. */
export function marksIn({ outcome, marks, clubMarks }: Throw, name: MarkName): number {
  if (name !== 'bunkos' && name !== 'bunkettes' && name !== 'wipeouts')
    return clubMarks?.[markKeyOf(name) ?? ''] ?? 0;
  if (!marks) return Number(outcome === MARKED_OUTCOMES[name]);
  return name === 'wipeouts' ? Number(marks.wipeout) : marks[name];
}

export function earnsMark(roll: Throw): boolean {
  return roll.clubMarks !== undefined || MARK_NAMES.some((name) => marksIn(roll, name) > 0);
}

/** For comparing counts, whatever order their keys are in. */
export function inOrder(counts: Marks = {}): string {
  return Object.entries(counts).sort().join();
}

export function countMarks(rolls: readonly Throw[], name: MarkName): number {
  return rolls.reduce((sum, roll) => sum + marksIn(roll, name), 0);
}

/** A roll belongs to its seat, unless it is credited to someone who is still at the table. */
export function throwerOf(seats: Seats, { seat, creditedTo }: Throw): Occupant {
  return creditedTo && seats.includes(creditedTo) ? creditedTo : throwerFor(seats, seat);
}

/** What the rolls give each player. Those with none are left out. */
export function rolledMarks(seats: Seats, rolls: readonly Throw[], name: MarkName): Marks {
  const counts: Record<string, number> = {};
  for (const roll of rolls) {
    const [player, count] = [throwerOf(seats, roll), marksIn(roll, name)];
    if (player && count > 0) counts[player] = (counts[player] ?? 0) + count;
  }
  return counts;
}

/** The same, with the table's report over its rolls. */
export function marksAt(table: Table, name: MarkName): Marks {
  return {
    ...rolledMarks(table.seats, standingRolls(table), name),
    ...reportedMarks(table.report, name),
  };
}

export function standingRolls({ rolls }: Table): Roll[] {
  return rolls.filter((roll) => !roll.voided);
}

export function hasEntries({ rolls, report }: Table): boolean {
  return report !== null || rolls.some(({ voided }) => !voided);
}

export function nextRollAt({ rolls }: Table): number {
  return rolls.length + 1;
}

export function isOver({ tally }: Table): boolean {
  return tally.status === 'done' || tally.status === 'unreported';
}

/** Team a, if they are level. */
export function leaderOn(points: Points): Side {
  return points.b > points.a ? 'b' : 'a';
}
