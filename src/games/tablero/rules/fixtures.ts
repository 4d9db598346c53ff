import type { BySide } from '../../shared-rules.js';
import type { NightMatch } from './night.js';
import type { PlannedRound } from './round-robin.js';

export const FIXTURE_STATUSES = ['waiting', 'playing', 'over'] as const;

/** Two people whom the plan pairs, and how far they have got. */
export interface Fixture {
  readonly round: number;
  readonly players: BySide<string>;
  readonly status: (typeof FIXTURE_STATUSES)[number];
  readonly matchId: string | null;
  readonly winnerId: string | null;
}

export function fixturesOf(
  rounds: readonly PlannedRound[],
  matches: readonly NightMatch[],
): Fixture[][] {
  const find = fixtureFinder(matches);
  return rounds.map(({ pairs }, index) => pairs.map((players) => find(index + 1, players)));
}

/** Any of the matches between the two is their fixture, whoever took which side. */
export function fixtureFinder(
  matches: readonly NightMatch[],
): (round: number, players: BySide<string>) => Fixture {
  const played = new Map<string, NightMatch>();
  for (const match of matches) {
    const pair = pairKey(match.players);
    const settled = played.get(pair)?.result.status === 'over';
    if (!settled && match.result.status !== 'cancelled') played.set(pair, match);
  }
  return (round, players) => fixtureOf(round, players, played.get(pairKey(players)));
}

/** The fixtures that can all begin now: the earliest whose two players are free. */
export function nextUp(fixtures: readonly Fixture[], matches: readonly NightMatch[]): Fixture[] {
  const underWay = matches.filter(({ result }) => result.status === 'playing');
  const busy = new Set(underWay.flatMap(({ players }) => [players.a, players.b]));
  const next: Fixture[] = [];
  for (const fixture of fixtures) {
    const { a, b } = fixture.players;
    if (fixture.status !== 'waiting' || busy.has(a) || busy.has(b)) continue;
    busy.add(a).add(b);
    next.push(fixture);
  }
  return next;
}

function fixtureOf(round: number, players: BySide<string>, match?: NightMatch): Fixture {
  if (!match) return { round, players, status: 'waiting', matchId: null, winnerId: null };
  const { id: matchId, result } = match;
  return result.status === 'over'
    ? { round, players, status: 'over', matchId, winnerId: match.players[result.winner] }
    : { round, players, status: 'playing', matchId, winnerId: null };
}

function pairKey({ a, b }: BySide<string>): string {
  return [a, b].sort().join();
}
