import type { Models, Outcome, Seats } from './models.js';
import { sideOf, turnOf } from './seats.js';
import type { KnownRoll } from './taps.js';

export interface OwnTally {
  readonly points: Models['TeamPoints'];
  readonly turn: Models['Turn'];
  readonly rolls: readonly (Models['Turn'] & { number: number; outcome: Outcome })[];
  readonly turns: readonly (Models['Turn'] &
    Record<'number' | 'points' | 'bunkos' | 'bunkettes', number>)[];
}

type Score = Pick<Models['Scoring']['outcomes'][number], 'points' | 'keepsDice' | 'wipesOut'>;

/**
 * Adds up rolls and turns by the round's scoring chart, for a device that cannot ask the server.
 * It knows nothing of bells or winners: those are the server's to say.
 */
export function ownTally(
  { outcomes }: Models['Scoring'],
  seats: Seats,
  known: readonly KnownRoll[],
): OwnTally {
  const points = { a: 0, b: 0 };
  let seat = 1;
  const count = (roll: KnownRoll, score: Score): Models['Turn'] => {
    const turn = turnOf(seats, roll.seat ?? seat);
    const side = sideOf(turn.seat);
    points[side] = score.wipesOut ? 0 : points[side] + score.points;
    seat = score.keepsDice ? turn.seat : (turn.seat % seats.length) + 1;
    return turn;
  };

  const turns: OwnTally['turns'][number][] = [];
  const rolls = known.flatMap((roll) => {
    if (roll.outcome === 'turn') {
      const { number, points: scored = 0, bunkos = 0, bunkettes = 0 } = roll;
      const turn = count(roll, { points: scored, keepsDice: false, wipesOut: !!roll.wipeout });
      turns.push({ ...turn, number, points: scored, bunkos, bunkettes });
      return [];
    }
    const thrown = roll.dice && [...roll.dice].sort().join();
    const score = outcomes.find(
      ({ outcome, throws }) =>
        outcome === roll.outcome || throws.some((dice) => dice.join() === thrown),
    );
    return score ? [{ ...count(roll, score), number: roll.number, outcome: score.outcome }] : [];
  });
  return { points, turn: turnOf(seats, seat), rolls, turns };
}
