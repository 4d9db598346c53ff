import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { GAME_LIST, gameOf } from '../../src/games/list.js';
import { awardsOf } from '../../src/money/awards.js';
import { leadersIn } from '../../src/money/categories.js';
import { divide, payOut } from '../../src/money/pay-out.js';

const SEEDED = { seed: 216, numRuns: 300 };
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
const share = fc.integer({ min: 1, max: 100_000_000 }).map((hundredths) => hundredths / 100);
const pot = fc.integer({ min: 0, max: 2_000_000_000_000 });

describe('dividing money', () => {
  test.each([
    [7200, [25, 20, 15, 12], [2500, 2000, 1500, 1200]],
    [100, [1, 1, 1], [34, 33, 33]],
    [100, [33.33, 33.33, 33.34], [33, 33, 34]],
    [10_000, [0.29, 0.57, 0.14], [2900, 5700, 1400]],
    [5, [0, 1, 1], [0, 3, 2]],
    [1, [1, 2], [0, 1]],
    [500, [0, 0], [0, 0]],
  ])('%i by %j is %j', (amount, shares, parts) => {
    expect(divide(amount, shares)).toEqual(parts);
  });

  test('the parts add up exactly, and none is a whole unit from its due', () => {
    const property = fc.property(pot, fc.array(share, { minLength: 1 }), (amount, shares) => {
      const parts = divide(amount, shares);
      expect(sum(parts)).toBe(amount);
      parts.forEach((part, at) =>
        expect(Math.abs(part - (amount * shares[at]) / sum(shares))).toBeLessThan(1.01),
      );
    });
    fc.assert(property, SEEDED);
  });
});

describe('who leads', () => {
  const bunkoAt = (lastBunkoRound, lastBunkoOrder) => ({ lastBunkoRound, lastBunkoOrder });

  test.each([
    ['the most', 'most-wins', [{ wins: 3 }, { wins: 5 }, { wins: 5 }], 'bc'],
    ['nobody with none', 'most-bunkos', [{ bunkos: 0 }, { bunkos: 0 }], ''],
    ['nobody whose count is unknown', 'most-points', [{ points: null }, { points: 4 }], 'b'],
    [
      'a gap of zero',
      'most-even',
      [
        { wins: 3, losses: 3 },
        { wins: 4, losses: 2 },
      ],
      'a',
    ],
    [
      'a gap either way',
      'most-even',
      [
        { wins: 2, losses: 3 },
        { wins: 3, losses: 2 },
      ],
      'ab',
    ],
    ['the later round', 'last-bunko', [bunkoAt(3, 90), bunkoAt(4, 1)], 'b'],
    ['the later roll', 'last-bunko', [bunkoAt(4, 9), bunkoAt(4, 0)], 'a'],
    [
      'paper beside the last roll',
      'last-bunko',
      [bunkoAt(4, 1), bunkoAt(4, 2), bunkoAt(4, null)],
      'bc',
    ],
    ['nobody without a Bunko', 'last-bunko', [bunkoAt(null, null)], ''],
  ])('%s, for %s', (_, by, marks, leaders) => {
    const field = marks.map((own, at) => ({ playerId: 'abc'[at], marks: own }));
    expect(leadersIn(by, field).map(({ playerId }) => playerId)).toEqual([...leaders]);
  });

  test.each(GAME_LIST.map((game) => [game.name, game] as const))(
    'in %s every prize can be won',
    (game, profile) => {
      const counts = ['wins', 'losses', ...gameOf({ game }).scorebook.marks];
      const marks = { ...Object.fromEntries(counts.map((name) => [name, 1])), ...bunkoAt(1, 1) };
      for (const by of profile.prizeCategories)
        expect([by, leadersIn(by, [{ playerId: 'a', marks }]).length]).toEqual([by, 1]);
    },
  );
});

test('whatever the ties, the winners take the whole pot, and one prize each means one', () => {
  const few = fc.nat(3);
  const contest = fc.record({
    onePrizeEach: fc.boolean(),
    prizes: fc.array(
      fc.record({
        name: fc.constant('Prize'),
        by: fc.constantFrom(...gameOf({ game: 'bunko' }).prizeCategories),
        share,
      }),
    ),
    results: fc
      .array(fc.record({ wins: few, losses: few, bunkos: few, points: fc.option(few) }))
      .map((all) => all.map((marks, at) => ({ playerId: `player ${at}`, marks }))),
  });
  const property = fc.property(pot, contest, (amount, night) => {
    const prizes = payOut(amount, awardsOf(night, new Map()));
    const winners = prizes.flatMap((prize) => prize.winners);
    expect(sum(winners.map((winner) => winner.amount))).toBe(winners.length > 0 ? amount : 0);
    for (const prize of prizes) {
      const parts = prize.winners.map((winner) => winner.amount);
      expect(sum(parts)).toBe(prize.amount);
      expect(Math.max(...parts) - Math.min(...parts)).toBeLessThanOrEqual(1);
    }
    if (night.onePrizeEach)
      expect(new Set(winners.map(({ playerId }) => playerId)).size).toBe(winners.length);
  });
  fc.assert(property, SEEDED);
});
