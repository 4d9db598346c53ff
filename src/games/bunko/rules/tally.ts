import { keepsDice } from './dice.js';
import { type Rules, mayRing } from './rules.js';
import { SEATS, type Seat, leftOf, teamOf } from './seats.js';
import {
  type Points,
  type Report,
  type TableStatus,
  type Tally,
  type Throw,
  leaderOn,
  marksIn,
} from './table.js';

/** Where a table's rolls are thrown. */
export interface Setting {
  readonly table: number;
  readonly bellStands: boolean;
}

/** All that a table's tally follows from. */
export interface Play extends Setting {
  /** Only those that stand. */
  readonly rolls: readonly Throw[];
  readonly report: Report | null;
}

/** The table as its rolls alone leave it. */
export interface Position {
  readonly status: TableStatus;
  readonly points: Points;
  /** Who has the dice, or would have them if the table played on. */
  readonly seat: Seat;
  /** A roll took a team to the goal, at a table that may ring. */
  readonly rang: boolean;
  readonly rolls: 'none' | 'all before the bell' | 'some after the bell';
  /** How often the dice have passed in the tiebreak. */
  readonly passes: number;
}

export function positionOf(rules: Rules, play: Play): Position {
  const status = play.bellStands ? 'tiebreak' : 'playing';
  const start: Position = {
    status,
    points: { a: 0, b: 0 },
    seat: 1,
    rang: false,
    rolls: 'none',
    passes: 0,
  };
  return play.rolls.reduce((position, roll) => advance(rules, play, position, roll), start);
}

export function advance(rules: Rules, setting: Setting, from: Position, roll: Throw): Position {
  return score(rules, setting, roll.marks ? passedTo(rules, setting, from, roll) : from, roll);
}

/**
 * The table when the dice reach the seat of a turn. The seats on the way scored nothing, which may
 * have ended a turn or a lap after the bell, and so the table.
 */
export function passedTo(rules: Rules, setting: Setting, from: Position, turn: Throw): Position {
  const miss = { ...turn, outcome: 'miss', points: 0, marks: undefined } as const;
  let position = from;
  while (position.seat !== turn.seat && (turn.beforeBell || position.status !== 'done'))
    position = score(rules, setting, position, { ...miss, seat: position.seat });
  return position;
}

function dicePass(rules: Rules, { outcome }: Throw): boolean {
  return outcome === 'turn' || !keepsDice(rules, outcome);
}

function score(
  rules: Rules,
  { table, bellStands }: Setting,
  from: Position,
  roll: Throw,
): Position {
  const team = teamOf(roll.seat);
  const total = marksIn(roll, 'wipeouts') > 0 ? 0 : from.points[team] + roll.points;
  const points = team === 'a' ? { a: total, b: from.points.b } : { a: from.points.a, b: total };
  const kept = !dicePass(rules, roll);
  const seat = kept ? roll.seat : leftOf(roll.seat);
  const rang = from.rang || (total >= rules.goal && mayRing(rules, table));
  const decided = points.a === points.b ? 'tiebreak' : 'done';

  if (roll.beforeBell || !bellStands) {
    const atBell = rules.afterBell === 'finish-turn' && kept ? 'finishing-turn' : decided;
    const status = rang ? 'done' : bellStands ? atBell : 'playing';
    return { status, points, seat, rang, rolls: 'all before the bell', passes: 0 };
  }

  const inTiebreak = from.status === 'tiebreak';
  const passes = inTiebreak && !kept ? from.passes + 1 : from.passes;
  const lapIsOver = !kept && passes % SEATS.length === 0;
  const timeToCompare = inTiebreak ? rules.tiebreak === 'first-score' || lapIsOver : !kept;
  return {
    status: timeToCompare ? decided : from.status,
    points,
    seat,
    rang,
    rolls: 'some after the bell',
    passes,
  };
}

export function tallyOf(rules: Rules, play: Play): Tally {
  const position = positionOf(rules, play);
  const { report } = play;
  if (!report) return tallyAt(position);
  const atGoal = report.points === null || report.points[report.winner] >= rules.goal;
  const supportsBell = position.rang || (atGoal && mayRing(rules, play.table));
  return {
    status: 'done',
    points: report.points,
    turnSeat: null,
    winner: report.winner,
    supportsBell,
  };
}

export function tallyAt({ status, points, seat, rang }: Position): Tally {
  return status === 'done'
    ? { status, points, turnSeat: null, winner: leaderOn(points), supportsBell: rang }
    : { status, points, turnSeat: seat, winner: null, supportsBell: rang };
}

/** The tally of a table that the room has stopped waiting for. */
export function givenUp(tally: Tally): Tally {
  return tally.status === 'done' ? tally : { ...tally, status: 'unreported', turnSeat: null };
}

export interface Turn {
  readonly seat: Seat;
  readonly points: number;
  readonly wipeout: boolean;
}

/** The lines of a paper tally: one for each time someone had the dice. */
export function turnsOf(rules: Rules, rolls: readonly Throw[]): Turn[] {
  const turns: Turn[] = [];
  let keptBy: Seat | null = null;
  for (const roll of rolls) {
    const { seat, points } = roll;
    const sofar = keptBy === seat ? turns.pop() : undefined;
    const wipeout = marksIn(roll, 'wipeouts') > 0;
    turns.push({ seat, points: (sofar?.points ?? 0) + points, wipeout });
    keptBy = dicePass(rules, roll) ? null : seat;
  }
  return turns;
}
