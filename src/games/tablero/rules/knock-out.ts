import type { BySide } from '../../shared-rules.js';
import { type Fixture, fixtureFinder } from './fixtures.js';
import type { KnockOutPlan, NightMatch, TableroNight } from './night.js';

export const MAX_IN_KNOCK_OUT = 128;

/** One place in the bracket. A side is null until the match before it is over, or in a bye. */
export interface Tie extends Omit<Fixture, 'players' | 'status'> {
  readonly players: BySide<string | null>;
  readonly status: (typeof TIE_STATUSES)[number];
}

export const TIE_STATUSES = ['bye', 'undecided', 'waiting', 'playing', 'over'] as const;

export interface Bracket {
  readonly rounds: readonly (readonly Tie[])[];
  readonly winnerId: string | null;
  /** Matches between entrants that the bracket has no place for, as after a corrected result. */
  readonly displaced: readonly NightMatch[];
}

/** The top seeds get the byes, and can meet each other only as late as possible. */
export function drawOf(players: readonly string[]): (string | null)[] {
  let seeds = [0];
  while (seeds.length < players.length) {
    const size = seeds.length * 2;
    seeds = seeds.flatMap((seed) => [seed, size - 1 - seed]);
  }
  return seeds.map((seed) => players[seed] ?? null);
}

/** It is worked out from the matches each time, so taking a correction back restores all that followed. */
export function bracketOf(plan: KnockOutPlan, all: readonly NightMatch[]): Bracket {
  const matches = all.slice(plan.afterMatch);
  const fixtureOf = fixtureFinder(matches);
  const rounds: Tie[][] = [];
  let field = plan.draw;
  while (field.length > 1) {
    const round = rounds.length + 1;
    const ties: Tie[] = [];
    for (let at = 0; at < field.length; at += 2) {
      const [a = null, b = null] = field.slice(at, at + 2);
      const open = { round, players: { a, b }, matchId: null };
      if (a !== null && b !== null) ties.push(fixtureOf(round, { a, b }));
      else if (round === 1) ties.push({ ...open, status: 'bye', winnerId: a ?? b });
      else ties.push({ ...open, status: 'undecided', winnerId: null });
    }
    rounds.push(ties);
    field = ties.map(({ winnerId }) => winnerId);
  }

  const entrants = new Set(plan.players);
  const placed = new Set(rounds.flat().map(({ matchId }) => matchId));
  const displaced = matches.filter(
    ({ id, players: { a, b }, result }) =>
      result.status !== 'cancelled' && !placed.has(id) && entrants.has(a) && entrants.has(b),
  );
  return { rounds, winnerId: field[0] ?? null, displaced };
}

export function bracketIn({ knockOut, matches }: TableroNight): Bracket | null {
  return knockOut && bracketOf(knockOut, [...matches.values()]);
}

export interface Advance {
  /** The last round that she got to. The winner's is one past the final. */
  readonly reached: number;
  /** 1 for the winner, 2 for the runner-up, 3 for both losing semi-finalists. Null while she is still in. */
  readonly place: number | null;
}

export function progressIn({ rounds, winnerId }: Bracket): Map<string, Advance> {
  const progress = new Map<string, Advance>();
  for (const ties of rounds) {
    for (const { round, players, status, winnerId } of ties) {
      for (const player of [players.a, players.b]) {
        const isOut = status === 'over' && player !== winnerId;
        if (player !== null)
          progress.set(player, { reached: round, place: isOut ? ties.length + 1 : null });
      }
    }
  }
  if (winnerId !== null) progress.set(winnerId, { reached: rounds.length + 1, place: 1 });
  return progress;
}
