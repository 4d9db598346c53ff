import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { GAME_LIST, gameOf, standingFields } from '../../src/games/list.js';
import { peopleCalled } from '../../src/standings/league.js';
import { figuresOf } from '../../src/standings/marks.js';
import { runOf } from '../../src/standings/streaks.js';
import * as steps from '../../src/standings/table.js';

function atOnce(computation) {
  for (;;) {
    const { done, value } = computation.next();
    if (done) return value;
  }
}
const standingsOf = (league) => atOnce(steps.standingsOf(league));
const rankHistoryOf = (league) => atOnce(steps.rankHistoryOf(league));

const scoringOf = (game) => ({ ...game.scorebook, figures: game.figuresUnder({}) });
const fieldsOf = (game) => standingFields(game, game.figuresUnder({}));
const SEEDED = { seed: 216, numRuns: 200 };

// Small counts and few players, so that ties are common.
const marks = fc.record({
  wins: fc.nat(2),
  losses: fc.integer({ min: 1, max: 2 }),
  bunkos: fc.nat(1),
  bunkettes: fc.option(fc.nat(1)),
  points: fc.option(fc.nat(2)),
});
const night = fc.dictionary(fc.constantFrom(...'abcdef'), marks, { minKeys: 1 }).map((sheets) => ({
  results: Object.entries(sheets).map(([playerId, own]) => ({ playerId, marks: own })),
}));
const leagues = fc
  .record({
    nights: fc.array(night, { maxLength: 6 }),
    rankBy: fc.shuffledSubarray(fieldsOf(gameOf({ game: 'bunko' })), {
      minLength: 1,
      maxLength: 3,
    }),
    minNights: fc.nat(3),
    bestNights: fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined, freq: 2 }),
  })
  .map(({ nights, ...method }) => ({
    game: 'bunko',
    nights,
    ...peopleCalled((id) => id),
    method: {
      scoring: scoringOf(gameOf({ game: 'bunko' })),
      isUnranked: (id: string) => id === 'f',
      ...method,
    },
  }));

const always = (check: (league) => void) => fc.assert(fc.property(leagues, check), SEEDED);
const nightsOf = ({ nights }, id: string) =>
  nights.flatMap(({ results }) => results.filter(({ playerId }) => playerId === id));

describe('in any season', () => {
  test('a rank is one more than the number of ranked people who did better', () => {
    always((league) => {
      const { rankBy, minNights } = league.method;
      const table = standingsOf(league);
      const ranked = table.filter(
        ({ playerId, nights }) => playerId !== 'f' && nights >= minNights,
      );
      const beats = (one, other) => {
        const field = rankBy.find((name) => one[name] !== other[name]);
        return field !== undefined && (one[field] ?? -1) > (other[field] ?? -1);
      };
      expect(table.map(({ rank }) => rank)).toEqual([
        ...ranked
          .map((row) => 1 + ranked.filter((other) => beats(other, row)).length)
          .sort((one, other) => one - other),
        ...Array(table.length - ranked.length).fill(null),
      ]);
      expect(table.slice(0, ranked.length)).toEqual(ranked);
    });
  });

  test('ranked by wins, a player is credited with her best so many nights', () => {
    always((league) => {
      league.method.rankBy = ['wins'];
      for (const row of standingsOf(league)) {
        const wins = nightsOf(league, row.playerId).map((result) => result.marks.wins);
        const best = wins.toSorted((one, other) => other - one).slice(0, league.method.bestNights);
        expect(row).toMatchObject({
          nights: wins.length,
          nightsCounted: best.length,
          wins: best.reduce((sum, count) => sum + count),
        });
      }
    });
  });

  test('the order of the nights changes no total and no rank', () => {
    const withoutMoves = (league) =>
      standingsOf(league).map((row) => ({ ...row, previousRank: null, rankChange: null }));
    always((league) => {
      const backwards = { ...league, nights: league.nights.toReversed() };
      expect(withoutMoves(backwards)).toEqual(withoutMoves(league));
    });
  });

  test('the history, and each previous rank, is what the standings said at the time', () => {
    always((league) => {
      const history = rankHistoryOf(league);
      league.nights.forEach((_, at) => {
        const then = standingsOf({ ...league, nights: league.nights.slice(0, at + 1) });
        for (const { playerId, ranks } of history) {
          const row = then.find((each) => each.playerId === playerId);
          expect(ranks[at]).toBe(row?.rank ?? null);
          expect(ranks[at - 1] ?? null).toBe(row?.previousRank ?? null);
        }
      });
    });
  });
});

test.each(GAME_LIST.map((game) => [game.name, game] as const))(
  '%s has every figure that it can rank by',
  (game, profile) => {
    const figures = [
      'nights',
      'nightsCounted',
      ...Object.keys(figuresOf(scoringOf(gameOf({ game })), [])),
    ];
    expect(figures.sort()).toEqual(fieldsOf(profile).toSorted());
  },
);

test.each([
  ['', 0, 0, undefined],
  ['LL', 0, 0, undefined],
  ['WWLW', 2, 1, 1],
  ['WLWWW', 3, 3, 4],
  ['WWLWWL', 2, 0, 1],
])(
  'in "%s" the longest streak is %i and the current one %i',
  (plays, longest, current, reachedAt) => {
    const run = runOf(
      [...plays].map((_, at) => at),
      (at) => plays[at] === 'W',
    );
    expect(run).toEqual({ longest, current, reachedAt });
  },
);
