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

/** All that a table's tally follows from. */
export interface Play {
  readonly table: number;
  /** Only those that stand. */
  readonly rolls: readonly Throw[];
  readonly report: Report | null;
  readonly bellStands: boolean;
}

/** The table as its rolls alone leave it. */
export interface Position {
  readonly status: TableStatus;
  readonly points: Points;
  /** Who has the dice, or would have them if the table played on. */
  readonly seat: Seat;
  /** A roll took a team to the goal, at a table that may ring. */
  readonly rang: boolean;
}

export function positionOf(rules: Rules, { table, rolls, bellStands }: Play): Position {
  const points = { a: 0, b: 0 };
  const dice = { seat: 1 as Seat, kept: false, rang: false };
  const score = (roll: Throw): void => {
    const team = teamOf(roll.seat);
    points[team] = roll.outcome === 'wipeout' ? 0 : points[team] + roll.points;
    dice.kept = keepsDice(rules, roll.outcome);
    dice.seat = dice.kept ? roll.seat : leftOf(roll.seat);
    dice.rang ||= points[team] >= rules.goal && mayRing(rules, table);
  };
  const at = (status: TableStatus): Position => ({
    status,
    points,
    seat: dice.seat,
    rang: dice.rang,
  });

  const afterBell = bellStands ? rolls.filter((roll) => !roll.beforeBell) : [];
  rolls.slice(0, rolls.length - afterBell.length).forEach(score);
  if (dice.rang) return at('done');
  if (!bellStands) return at('playing');

  const compare = (): TableStatus => (points.a === points.b ? 'tiebreak' : 'done');
  let status = rules.afterBell === 'finish-turn' && dice.kept ? 'finishing-turn' : compare();
  let passes = 0;
  for (const roll of afterBell) {
    score(roll);
    if (status === 'finishing-turn') {
      if (!dice.kept) status = compare();
    } else if (rules.tiebreak === 'first-score' || (!dice.kept && ++passes % SEATS.length === 0)) {
      status = compare();
    }
  }
  return at(status);
}

export function tallyOf(rules: Rules, play: Play): Tally {
  const { status, points, seat, rang } = positionOf(rules, play);
  const { report } = play;
  if (report) {
    const atGoal = report.points === null || report.points[report.winner] >= rules.goal;
    const supportsBell = rang || (atGoal && mayRing(rules, play.table));
    return {
      status: 'done',
      points: report.points,
      turnSeat: null,
      winner: report.winner,
      supportsBell,
    };
  }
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
