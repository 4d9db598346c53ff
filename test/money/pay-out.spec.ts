import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { GAME_LIST, gameOf } from '../../src/games/list.js';
import { divide, payOut } from '../../src/money/pay-out.js';

const leadersIn = (by: string, field, game = 'bunko') =>
  gameOf({ game }).prizeKinds[by].leaders(field, field, 'run');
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
  const bunkoAt = (round, order, name = 'last.bunkos') => ({
    [`moments.${name}.round`]: round,
    [`moments.${name}.order`]: order,
  });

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
      const counts = [
        'wins',
        'losses',
        'marks.run',
        ...profile.figuresUnder({}).map(({ name }) => name),
      ];
      const marks = {
        ...Object.fromEntries(counts.map((name) => [name, 1])),
        ...bunkoAt(1, 1),
        ...Object.assign(
          {},
          ...['first.bunkos', ...counts.map((name) => `last.${name}`)].map((name) =>
            bunkoAt(1, 1, name),
          ),
        ),
        place: 1,
      };
      for (const by of Object.keys(profile.prizeKinds))
        expect([by, leadersIn(by, [{ playerId: 'a', marks }], game).length]).toEqual([by, 1]);
    },
  );
});

describe('paying out', () => {
  const fixed = (amount: number, winners = 1) => [{ amount }, winners];
  const shares = (share: number, winners = 1) => [{ share }, winners];
  const usual = [fixed(2500), fixed(2000), fixed(1500), fixed(1200)];

  test.each([
    [
      'fixed prizes stay whole when the pot is short',
      6600,
      {},
      usual,
      [[2500], [2000], [1500], [1200]],
    ],
    [
      'a charity keeps its percentage',
      600_000,
      { kitty: { percent: 50 } },
      [shares(2), shares(1)],
      [[200_000], [100_000]],
    ],
    ['a percentage is rounded down', 999, { kitty: { percent: 12.5 } }, [shares(1)], [[875]]],
    [
      'the kitty comes first, then fixed prizes',
      7200,
      { kitty: { amount: 1200 } },
      [shares(1), fixed(1000)],
      [[5000], [1000]],
    ],
    [
      'shares get nothing if nothing is left',
      1000,
      { kitty: { amount: 5000 } },
      [shares(1), fixed(300)],
      [[0], [300]],
    ],
    ['a gift costs nothing', 500, {}, [fixed(0, 2), shares(1)], [[0, 0], [500]]],
    [
      'a fixed prize that nobody wins goes to the shares',
      500,
      {},
      [fixed(200, 0), shares(1)],
      [[], [500]],
    ],
    [
      'a tie splits a fixed prize to the cent',
      0,
      { roundTo: 100 },
      [fixed(1000, 3)],
      [[334, 333, 333]],
    ],
    [
      'each winner of a share is rounded down',
      6600,
      { roundTo: 100 },
      [shares(25, 2), shares(47)],
      [[1100, 1100], [4300]],
    ],
    ['those who are level are rounded alike', 1999, { roundTo: 100 }, [shares(1, 2)], [[900, 900]]],
    ['a share that nobody wins is not rounded', 500, { roundTo: 100 }, [shares(1, 0)], [[]]],
  ] as [string, number, object, [object, number][], number[][]][])(
    '%s',
    (_, pot, terms, prizes, amounts) => {
      const claims = prizes.map(([prize, winners]) => ({
        prize,
        winnerIds: [...'abc'].slice(0, winners),
      }));
      const paid = payOut(pot, { kitty: null, roundTo: 1, ...terms }, claims);
      expect(paid.map((winners) => winners.map(({ amount }) => amount))).toEqual(amounts);
    },
  );
});
