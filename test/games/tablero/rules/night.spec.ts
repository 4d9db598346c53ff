import { describe, expect, test } from '@jest/globals';
import { decideNight } from '../../../../src/games/tablero/rules/decide-night.js';
import { NOT_STARTED, type TableroNight } from '../../../../src/games/tablero/rules/night.js';
import { roundRobin } from '../../../../src/games/tablero/rules/round-robin.js';
import { CASUAL } from '../../../../src/games/tablero/rules/rules.js';

const people = (count: number) => Array.from({ length: count }, (_, index) => `p${index}`);

describe.each([2, 3, 4, 5, 8, 13, 64])('a round robin of %i', (count) => {
  const players = people(count);
  const rounds = roundRobin(players);

  test('has everyone meet everyone once', () => {
    const pairs = rounds.flatMap(({ pairs }) => pairs.map(({ a, b }) => [a, b].sort().join()));
    expect(pairs).toHaveLength((count * (count - 1)) / 2);
    expect(new Set(pairs).size).toBe(pairs.length);
  });

  test('gives everyone one place in each round', () => {
    for (const { pairs, bye } of rounds) {
      const placed = [...pairs.flatMap(({ a, b }) => [a, b]), ...(bye ? [bye] : [])];
      expect(placed.sort()).toEqual(players.toSorted());
    }
  });

  test('gives each a bye if they are odd, and otherwise nobody', () => {
    const byes = rounds.flatMap(({ bye }) => bye ?? []);
    expect(byes.sort()).toEqual(count % 2 === 1 ? players.toSorted() : []);
  });
});

describe('a full night', () => {
  const night: TableroNight = {
    ...NOT_STARTED,
    status: 'playing',
    players: people(2000).map((id) => ({ id, left: false })),
  };
  const pair = (b: string) =>
    decideNight(night, {
      type: 'PairMatch',
      matchId: 'match',
      players: { a: 'p0', b },
      rules: CASUAL,
      correction: false,
    });

  test('pairs those who are in it, and nobody new', () => {
    expect(pair('p1')).toMatchObject([{ type: 'MatchPaired', newcomers: [] }]);
    expect(pair('newcomer')).toMatchObject({ code: 'too-many-players' });
  });
});
