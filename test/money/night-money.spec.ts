import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { gameOf, prizeKindsOf } from '../../src/games/list.js';
import { fixedLot } from '../../src/money/draws.js';
import { type Ledger, addUp } from '../../src/money/ledger.js';
import { type NightFacts, settle, total } from '../../src/money/night-money.js';
import { sum } from '../../src/money/pay-out.js';
import { moneyTermsOf } from '../../src/seasons/money-terms.js';

const SEEDED = { seed: 16, numRuns: 400 };
const PEOPLE = [...'abcdefghij'];
const bunko = gameOf({ game: 'bunko' });

function nightOf(terms: object, facts = {}): NightFacts {
  const { results = [], present = [] } = facts as NightFacts;
  return {
    kinds: bunko.prizeKinds,
    currency: 'USD',
    finished: true,
    results,
    left: [],
    rulings: new Map(),
    lot: fixedLot('seed', (id) => id),
    payments: [],
    members: [],
    substitutes: new Map(),
    paidOut: null,
    tracked: true,
    ...facts,
    present: [...new Set([...present, ...results.map(({ playerId }) => playerId)])],
    terms: moneyTermsOf(terms),
  };
}

function ledgerOf(night) {
  const steps = addUp([{ nights: [night], entries: [] }], []);
  steps.next();
  return steps.next().value as Ledger;
}

// From yen, which have no cents, to sums near the limit in dinars, which have a thousand.
const amount = fc.oneof(fc.nat(20), fc.nat(10_000), fc.nat(1_000_000_000));
const hundredths = (min: number, max: number) => fc.integer({ min, max }).map((each) => each / 100);
const few = fc.nat(2);
const anyTerms = fc.record({
  buyIn: amount,
  potFrom: fc.constantFrom('played', 'paid'),
  absentMembersPay: fc.boolean(),
  kitty: fc.option(fc.oneof(fc.record({ amount }), fc.record({ percent: hundredths(0, 10_000) }))),
  roundTo: fc.constantFrom(1, 1, 5, 25, 100, 1000),
  onePrizeEach: fc.boolean(),
  oneDrawEach: fc.boolean(),
  prizes: fc.array(
    fc
      .tuple(
        fc.constantFrom(...prizeKindsOf(bunko), 'draw'),
        fc.oneof(fc.record({ amount }), fc.record({ share: hundredths(1, 100_000_000) })),
      )
      .map(([by, pays]) => ({ name: by, by, ...pays })),
  ),
});
const anyNight = fc
  .record({
    terms: anyTerms,
    finished: fc.constantFrom(true, true, false),
    played: fc.subarray(PEOPLE),
    marks: fc.infiniteStream(
      fc.record({ wins: few, losses: few, bunkos: few, points: fc.option(few) }),
    ),
    present: fc.subarray(PEOPLE),
    paid: fc.array(fc.tuple(fc.constantFrom(...PEOPLE), fc.option(amount, { freq: 2 }))),
    stoodIn: fc.subarray([
      ['i', 'a'],
      ['j', 'b'],
    ] as [string, string][]),
  })
  .map(({ terms, played, marks, paid, stoodIn, ...facts }) =>
    nightOf(terms, {
      ...facts,
      results: played.map((playerId) => ({ playerId, marks: marks.next().value })),
      payments: paid.map(([playerId, amount]) => ({ playerId, amount: amount ?? terms.buyIn })),
      members: PEOPLE.slice(0, 8),
      substitutes: new Map(stoodIn),
    }),
  );

describe('whatever the pot, ties, kitty and rounding', () => {
  test('each gets her due, and the kitty has exactly what was held back, left over or rounded off', () => {
    const property = fc.property(anyNight, (night) => {
      const { buyIn, potFrom, kitty: held, roundTo } = night.terms;
      const { pot, kitty, prizes } = settle(night);
      expect(pot).toBe(buyIn * (potFrom === 'paid' ? night.payments : night.results).length);
      expect(kitty + total(prizes.flatMap(({ winners }) => winners))).toBe(pot);

      const won = prizes.filter(({ winners }) => winners.length > 0);
      const fixed = sum(won.map(({ prize }) => prize.amount ?? 0));
      const shares = sum(won.map(({ prize }) => prize.share ?? 0));
      const heldBack =
        held?.amount ?? Math.floor((pot * Math.round((held?.percent ?? 0) * 100)) / 10_000);
      const rest = Math.max(0, pot - heldBack - fixed);
      for (const { prize, winners } of won) {
        const parts = winners.map(({ amount }) => amount);
        expect(parts.every((part) => Number.isSafeInteger(part) && part >= 0)).toBe(true);
        expect(Math.max(...parts) - Math.min(...parts)).toBeLessThanOrEqual(1);
        if (prize.share === undefined) {
          expect(sum(parts)).toBe(prize.amount);
          continue;
        }
        const short = (rest * prize.share) / shares / parts.length - parts[0];
        expect(parts[0] % roundTo).toBe(0);
        expect(short).toBeGreaterThan(roundTo > 1 ? -0.01 : -2);
        expect(short).toBeLessThan(roundTo + 0.01);
      }
      if (shares === 0) expect(kitty).toBe(pot - fixed);
      else if (roundTo === 1) expect(kitty).toBe(pot - fixed - rest);
      else expect(kitty).toBeGreaterThanOrEqual(pot - fixed - rest);
    });
    fc.assert(property, SEEDED);
  });

  test('one prize each means one, and so does one draw each', () => {
    const property = fc.property(anyNight, (night) => {
      const { prizes } = settle(night);
      const { onePrizeEach, oneDrawEach } = night.terms;
      const expectOneEach = (wanted: (by: string) => boolean) => {
        const ids = prizes
          .filter(({ prize }) => wanted(prize.by))
          .flatMap(({ winners }) => winners.map(({ playerId }) => playerId));
        expect(new Set(ids).size).toBe(ids.length);
      };
      if (oneDrawEach) expectOneEach((by) => by === 'draw');
      if (onePrizeEach) expectOneEach((by) => !oneDrawEach || by !== 'draw');
    });
    fc.assert(property, SEEDED);
  });
});

describe('who owes, when a is away and s plays in her place', () => {
  test.each([
    [false, 'played', '', 'bs'],
    [true, 'played', '', 'abc'],
    [true, 'played', 's', 'bc'],
    [true, 'played', 'a', 'bc'],
    [true, 'paid', 'bc', 'a'],
    [true, 'paid', 'bcs', ''],
    [false, 'paid', 'a', 'bs'],
  ])(
    'absent members pay: %s, pot from %s, paid: "%s"',
    (absentMembersPay, potFrom, paid, owing) => {
      const night = nightOf(
        { buyIn: 600, absentMembersPay, potFrom },
        {
          members: [...'abc'],
          results: [...'bs'].map((playerId) => ({ playerId, marks: {} })),
          substitutes: new Map([['s', 'a']]),
          payments: [...paid].map((playerId) => ({ playerId, amount: 600 })),
        },
      );
      const debts = [...ledgerOf(night).accounts]
        .filter(([, { balance }]) => balance < 0)
        .map(([id, { balance }]) => `${id} ${-balance}`);
      expect(debts.sort()).toEqual([...owing].map((id) => `${id} 600`));
    },
  );
});

test('places in a knock-out are given in turn, and those out in the same round are level', () => {
  const results = [3, 1, 3, 2, null].map((place, at) => ({
    playerId: PEOPLE[at],
    marks: { place },
  }));
  const prizes = Array(4).fill({ name: 'Place', by: 'place', share: 1 });
  const night = nightOf({ prizes }, { results, kinds: gameOf({ game: 'tablero' }).prizeKinds });
  const winners = settle(night).prizes.map(({ winners }) =>
    winners.map(({ playerId }) => playerId).join(''),
  );
  expect(winners).toEqual(['b', 'd', 'ac', '']);
});
