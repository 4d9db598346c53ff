import type { BySide } from '../../shared-rules.js';
import { type Fixture, fixtureFinder } from './fixtures.js';
import type { KnockOut, NightMatch, TableroNight } from './night.js';

export const MAX_IN_KNOCK_OUT = 128;

/** One place in the bracket. A side is null until the match before it is over, or in a bye. */
export interface Tie extends Omit<Fixture, 'players' | 'status'> {
  readonly players: BySide<string | null>;
  readonly status: (typeof TIE_STATUSES)[number];
}

export const TIE_STATUSES = ['bye', 'undecided', 'waiting', 'playing', 'over', 'walkover'] as const;

export interface Bracket {
  readonly rounds: readonly (readonly Tie[])[];
  /** Between the losing semi-finalists, if the plan has one. */
  readonly forThird: Tie | null;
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
export function bracketOf(plan: KnockOut, all: readonly NightMatch[]): Bracket {
  const matches = all.slice(plan.afterMatch);
  const fixtureOf = fixtureFinder(matches);
  const tieOf = (round: number, a: string | null, b: string | null): Tie => {
    if (a !== null && b !== null) return orWalkover(fixtureOf(round, { a, b }), plan.withdrawn);
    const open = { round, players: { a, b }, matchId: null };
    return round === 1
      ? { ...open, status: 'bye', winnerId: a ?? b }
      : { ...open, status: 'undecided', winnerId: null };
  };
  const rounds: Tie[][] = [];
  let field = plan.draw;
  while (field.length > 1) {
    const ties: Tie[] = [];
    for (let at = 0; at < field.length; at += 2)
      ties.push(tieOf(rounds.length + 1, field[at] ?? null, field[at + 1] ?? null));
    rounds.push(ties);
    field = ties.map(({ winnerId }) => winnerId);
  }
  const [a = null, b = null] = rounds.at(-2)?.map(loserOf) ?? [];
  // With fewer than four, a semi-final is a bye and has no loser.
  const forThird = plan.thirdPlace && plan.players.length >= 4 ? tieOf(rounds.length, a, b) : null;

  const entrants = new Set(plan.players);
  const placed = new Set(tiesOf({ rounds, forThird }).map(({ matchId }) => matchId));
  const displaced = matches.filter(
    ({ id, players: { a, b }, result }) =>
      result.status !== 'cancelled' && !placed.has(id) && entrants.has(a) && entrants.has(b),
  );
  return { rounds, forThird, winnerId: field[0] ?? null, displaced };
}

/** A result stands, whoever withdraws. Of two who withdrew, the one who stayed longer went through. */
function orWalkover(fixture: Fixture, withdrawn: readonly string[]): Tie {
  const { a, b } = fixture.players;
  const first = withdrawn.find((id) => id === a || id === b);
  if (first === undefined || fixture.status === 'over') return fixture;
  return { ...fixture, status: 'walkover', matchId: null, winnerId: first === a ? b : a };
}

function loserOf({ players: { a, b }, winnerId }: Tie): string | null {
  if (winnerId === null) return null;
  return winnerId === a ? b : a;
}

/** In the order of play: the match for third comes before the final. */
export function tiesOf({ rounds, forThird }: Pick<Bracket, 'rounds' | 'forThird'>): Tie[] {
  return rounds.flat().toSpliced(-1, 0, ...(forThird ? [forThird] : []));
}

export function bracketIn({ knockOut, matches }: TableroNight): Bracket | null {
  return knockOut && bracketOf(knockOut, [...matches.values()]);
}

/** The ids of matches that were the bracket's, until a correction or a withdrawal. They count for nobody. */
export function droppedIn(night: TableroNight): string[] {
  const displaced = bracketIn(night)?.displaced.map(({ id }) => id) ?? [];
  return displaced.filter((id) => night.knockOut?.matchIds.includes(id));
}

export interface Advance {
  /** The last round that she got to. The winner's is one past the final. */
  readonly reached: number;
  /** 1 for the winner, 2 for the runner-up, 3 for both losing semi-finalists until they have played for it. Null while she is still in. */
  readonly place: number | null;
}

export function progressIn({ rounds, forThird, winnerId }: Bracket): Map<string, Advance> {
  const progress = new Map<string, Advance>();
  for (const ties of rounds) {
    for (const tie of ties) {
      for (const player of [tie.players.a, tie.players.b]) {
        const place = player === loserOf(tie) ? ties.length + 1 : null;
        if (player !== null) progress.set(player, { reached: tie.round, place });
      }
    }
  }
  const fourth = forThird && loserOf(forThird);
  if (fourth) progress.set(fourth, { reached: rounds.length - 1, place: 4 });
  if (winnerId !== null) progress.set(winnerId, { reached: rounds.length + 1, place: 1 });
  return progress;
}

/** Those who withdrew without finishing a match of the bracket. */
export function noShowsIn(night: TableroNight): string[] {
  const bracket = night.knockOut?.withdrawn.length ? bracketIn(night) : null;
  if (!night.knockOut || !bracket) return [];
  const played = tiesOf(bracket)
    .filter(({ status }) => status === 'over')
    .flatMap(({ players }) => [players.a, players.b]);
  return night.knockOut.withdrawn.filter((id) => !played.includes(id));
}

/** How far each entrant has got. Someone who played no match has no place. */
export function advancesIn(night: TableroNight): Map<string, Advance> {
  const bracket = bracketIn(night);
  const progress = bracket ? progressIn(bracket) : new Map<string, Advance>();
  const played = new Set(
    [...night.matches.values()].flatMap(({ players, result }) =>
      result.status === 'over' ? [players.a, players.b] : [],
    ),
  );
  for (const [id, { reached }] of progress)
    if (!played.has(id)) progress.set(id, { reached, place: null });
  for (const id of noShowsIn(night)) progress.set(id, { reached: 0, place: null });
  return progress;
}

/** The best first. Those behind someone who never came move up. */
export function placesIn(night: TableroNight): { id: string; place: number }[] {
  const bracket = bracketIn(night);
  const drawn = bracket && progressIn(bracket);
  const vacant = noShowsIn(night).flatMap((id) => drawn?.get(id)?.place ?? []);
  return [...advancesIn(night)]
    .flatMap(([id, { place }]) =>
      place === null ? [] : { id, place: place - vacant.filter((each) => each < place).length },
    )
    .sort((one, other) => one.place - other.place);
}
