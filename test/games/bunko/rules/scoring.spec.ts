import { describe, expect, test } from '@jest/globals';
import {
  type Dice,
  keepsDice,
  outcomeOf,
  pointsFor,
} from '../../../../src/games/bunko/rules/dice.js';
import {
  PRESETS,
  quarterOf,
  resolveRules,
  roundsIn,
  targetOf,
} from '../../../../src/games/bunko/rules/rules.js';
import { type Position, advance, positionOf } from '../../../../src/games/bunko/rules/tally.js';
import { startWarnings } from '../../../../src/games/bunko/rules/warnings.js';
import { Room } from './room.js';

const { classic } = PRESETS;
const FACES = [1, 2, 3, 4, 5, 6];
const ALL_ROLLS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c): Dice => [a, b, c])));

function oddsOf(rules, target: number) {
  const counts = {};
  for (const dice of ALL_ROLLS) {
    const outcome = outcomeOf(rules, target, dice);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

describe('three dice', () => {
  test.each([
    [{}, 4, [4, 4, 4], 'bunko', 21, true],
    [{}, 4, [2, 2, 2], 'bunkette', 5, true],
    [{}, 4, [4, 1, 4], 'two', 2, true],
    [{}, 4, [6, 6, 4], 'one', 1, true],
    [{}, 4, [1, 2, 3], 'miss', 0, false],
    [{}, 4, [1, 1, 1], 'bunkette', 5, true],
    [{ bunkoPoints: 25 }, 4, [4, 4, 4], 'bunko', 25, true],
    [{ bunkettePoints: 3, bunketteEndsTurn: true }, 4, [5, 5, 5], 'bunkette', 3, false],
    [{ wipeout: true }, 4, [1, 1, 1], 'wipeout', 0, false],
    [{ wipeout: true }, 1, [1, 1, 1], 'bunko', 21, true],
  ] as const)(
    'under %j, rolling for %i, %j is %s: %i points, keeps the dice: %s',
    (choices, target, dice, outcome, points, keeps) => {
      const rules = resolveRules(choices);
      expect(outcomeOf(rules, target, dice)).toBe(outcome);
      expect([pointsFor(rules, outcome), keepsDice(rules, outcome)]).toEqual([points, keeps]);
    },
  );

  test.each(FACES)(
    'fall in 216 ways for %i: 120 misses, 75 ones, 15 twos, 5 Bunkettes and a Bunko',
    (target) => {
      expect(oddsOf(classic, target)).toEqual({
        miss: 120,
        one: 75,
        two: 15,
        bunkette: 5,
        bunko: 1,
      });
    },
  );

  test('score 151/120 in the mean turn', () => {
    const outcomes = ALL_ROLLS.map((dice) => outcomeOf(classic, 1, dice));
    const points = outcomes.reduce((sum, outcome) => sum + pointsFor(classic, outcome), 0);
    const turnEnders = outcomes.filter((outcome) => !keepsDice(classic, outcome)).length;
    expect([points, turnEnders]).toEqual([151, 120]);
  });
});

test('one table alone takes 49.86 rolls to reach 21; its starters win 51.77%, and 23.08% end on a Bunko', () => {
  const setting = { table: 1, bellStands: false };
  const odds = Object.entries<number>(oddsOf(classic, 1));
  const sums = { rolls: 0, startersWin: 0, endsOnBunko: 0 };

  // Follows every game at once, as the chance of each position after so many rolls.
  let open = new Map([
    ['', { position: positionOf(classic, { ...setting, rolls: [], report: null }), chance: 1 }],
  ]);
  for (let rolls = 1; rolls <= 220; rolls++) {
    const next = new Map<string, { position: Position; chance: number }>();
    for (const from of open.values()) {
      for (const [outcome, ways] of odds) {
        const roll = {
          seat: from.position.seat,
          outcome,
          points: pointsFor(classic, outcome),
          beforeBell: true,
        };
        const position = advance(classic, setting, from.position, roll);
        const chance = (from.chance * ways) / 216;
        const key = `${position.points.a} ${position.points.b} ${position.seat % 2}`;
        if (position.status === 'playing') {
          next.set(key, { position, chance: chance + (next.get(key)?.chance ?? 0) });
        } else {
          sums.rolls += rolls * chance;
          if (position.points.a > position.points.b) sums.startersWin += 100 * chance;
          if (outcome === 'bunko') sums.endsOnBunko += 100 * chance;
        }
      }
    }
    open = next;
  }
  expect(Object.values(sums).map((sum) => sum.toFixed(2))).toEqual(['49.86', '51.77', '23.08']);
});

describe('house rules', () => {
  test('a classic night is four quarters of ones to sixes', () => {
    expect(roundsIn(classic)).toBe(24);
    expect(
      [1, 6, 7, 24].map((round) => [quarterOf(classic, round), targetOf(classic, round)]),
    ).toEqual([
      [1, 1],
      [1, 6],
      [2, 1],
      [4, 6],
    ]);
  });

  test("a night's rules lie over its season's", () => {
    expect(resolveRules({ preset: 'head-table', goal: 23 }, { quarters: 2 })).toEqual({
      ...classic,
      goal: 23,
      quarters: 2,
      bell: 'head-table',
      afterBell: 'finish-turn',
      tiebreak: 'extra-lap',
      rotation: 'up-down',
    });
  });

  test('a preset starts afresh', () => {
    expect(resolveRules({ goal: 23, wipeout: true }, { preset: 'classic', quarters: 2 })).toEqual({
      ...classic,
      quarters: 2,
    });
  });

  test.each([
    ['any-table', 6, 0],
    ['any-table', 7, 1],
    ['head-table', 100, 0],
  ] as const)('the bell rule %s at %i tables gives %i warnings', (bell, tables, warnings) => {
    expect(startWarnings(new Room({ bell }, 4 * tables).night, [])).toHaveLength(warnings);
  });
});
