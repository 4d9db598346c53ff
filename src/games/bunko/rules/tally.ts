import { type Play, type Position, positionOf } from './position.js';
import { type Rules, mayRing } from './rules.js';
import type { Seat } from './seats.js';
import { type Tally, type Throw, leaderOn } from './table.js';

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
