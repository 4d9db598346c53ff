import type { Models } from '../../../../client/index.js';

type KnockOut = Models['KnockOut'];
export type Tie = Models['KnockOutFixture'];

/** As much of a bracket as can be read on one screen. */
export interface Part {
  readonly title: string;
  readonly rounds: readonly { title: string; ties: readonly Tie[] }[];
  /** In the part that has the final. */
  readonly forThird?: Tie | null;
}

const MOST_ROUNDS = 4;
const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

/** Up to 16 players are one part. More are drawn in sixteens, and then the last eight. */
export function partsOf({ rounds, forThird }: KnockOut): Part[] {
  const all = rounds.map(({ number, fixtures }) => ({
    title: LAST_ROUNDS[rounds.length - number] ?? `Round ${number}`,
    ties: fixtures,
  }));
  if (all.length === 0) return [];
  if (all.length <= MOST_ROUNDS) return [{ title: 'The bracket', rounds: all, forThird }];

  const count = 2 ** (all.length - MOST_ROUNDS);
  const early = Array.from({ length: count }, (_, at) => ({
    title: `Part ${at + 1} of ${count}`,
    rounds: all.slice(0, MOST_ROUNDS).map(({ title, ties }) => {
      const size = ties.length / count;
      return { title, ties: ties.slice(at * size, (at + 1) * size) };
    }),
  }));
  return [...early, { title: 'The last eight', rounds: all.slice(-LAST_ROUNDS.length), forThird }];
}

/** Those with a match to play now, or the last once there is a winner. */
export function inPlay(parts: readonly Part[]): Part[] {
  const open = parts.filter(({ rounds, forThird }) =>
    [...rounds.flatMap(({ ties }) => ties), forThird].some(
      (tie) => tie?.status === 'waiting' || tie?.status === 'playing',
    ),
  );
  return open.length > 0 ? open : parts.slice(-1);
}

/** The matches, paired or played, that follow from this one's result. */
export function matchesAfter({ rounds, forThird }: KnockOut, matchId: string): Tie[] {
  const ties = [...rounds.flatMap(({ fixtures }) => fixtures), ...(forThird ? [forThird] : [])];
  const after = (own: Tie): Tie[] =>
    ties
      .filter(
        ({ round, players }) =>
          round === own.round + 1 &&
          [players.a, players.b].some((id) => id && [own.players.a, own.players.b].includes(id)),
      )
      .flatMap((next) => [next, ...after(next)]);
  const own = ties.find((tie) => tie.matchId === matchId);
  return own?.winnerId ? after(own).filter((tie) => tie.matchId) : [];
}
