import type { Models, Outcome, Seats } from './models.js';
import { sideOf, turnOf } from './seats.js';
import type { KnownRoll } from './taps.js';

export interface OwnTally {
  readonly points: Models['TeamPoints'];
  readonly turn: Models['Turn'];
  readonly rolls: readonly (Models['Turn'] & { number: number; outcome: Outcome })[];
}

/**
 * Adds up rolls by the round's scoring chart, for a device that cannot ask the server.
 * It knows nothing of bells or winners: those are the server's to say.
 */
export function ownTally(
  { outcomes }: Models['Scoring'],
  seats: Seats,
  known: readonly KnownRoll[],
): OwnTally {
  const points = { a: 0, b: 0 };
  let seat = 1;
  const rolls = known.flatMap((roll) => {
    const thrown = roll.dice && [...roll.dice].sort().join();
    const score = outcomes.find(
      ({ outcome, throws }) =>
        outcome === roll.outcome || throws.some((dice) => dice.join() === thrown),
    );
    if (!score) return [];
    const turn = turnOf(seats, roll.seat ?? seat);
    const side = sideOf(turn.seat);
    points[side] = score.wipesOut ? 0 : points[side] + score.points;
    seat = score.keepsDice ? turn.seat : (turn.seat % seats.length) + 1;
    return [{ ...turn, number: roll.number, outcome: score.outcome }];
  });
  return { points, turn: turnOf(seats, seat), rolls };
}
