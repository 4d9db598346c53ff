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

export function advance(
  rules: Rules,
  { table, bellStands }: Setting,
  from: Position,
  roll: Throw,
): Position {
  const team = teamOf(roll.seat);
  const score = roll.outcome === 'wipeout' ? 0 : from.points[team] + roll.points;
  const points = team === 'a' ? { a: score, b: from.points.b } : { a: from.points.a, b: score };
  const kept = keepsDice(rules, roll.outcome);
  const seat = kept ? roll.seat : leftOf(roll.seat);
  const rang = from.rang || (score >= rules.goal && mayRing(rules, table));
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
export function turnsOf(rolls: readonly Throw[]): Turn[] {
  const turns: Turn[] = [];
  for (const { seat, points, outcome } of rolls) {
    const sofar = turns.at(-1)?.seat === seat ? turns.pop() : undefined;
    turns.push({ seat, points: (sofar?.points ?? 0) + points, wipeout: outcome === 'wipeout' });
  }
  return turns;
}
