import { expect, test } from '@jest/globals';
import { evolve } from '../../../../src/games/bunko/rules/evolve.js';
import { NOT_STARTED } from '../../../../src/games/bunko/rules/night.js';
import { PRESETS } from '../../../../src/games/bunko/rules/rules.js';
import { sheetsOf } from '../../../../src/games/bunko/rules/sheets.js';

// A log as it is stored, with points and a winner that today's rules would never give.
const at = { round: 1, table: 1 };
const tally = { status: 'done', points: { a: 3, b: 2 }, turnSeat: null, winner: 'b' };
const roll = (number, seat, outcome) => ({
  type: 'RollThrown',
  ...at,
  roll: { number, seat, dice: [2, 3, 4], outcome, points: 1, beforeBell: true },
  tally,
});
const PLAYED = [
  {
    type: 'NightStarted',
    by: 'tables',
    tables: [['ann', 'bea', 'cy', null]],
    rules: PRESETS.classic,
  },
  { type: 'BellRung', round: 1, kind: 'open', cause: 'hand', table: null, tallies: [] },
  roll(1, 1, 'bunko'),
  roll(2, 3, 'bunkette'),
  roll(3, 4, 'bunko'),
  { type: 'RoundSettled', round: 1 },
];

const totalsAfter = (...more) =>
  sheetsOf([...PLAYED, ...more].reduce(evolve, NOT_STARTED), ['ann', 'bea', 'cy']).map(
    ({ wins, points, bunkos, bunkettes }) => [wins, points, bunkos, bunkettes],
  );

test("a replay takes outcomes, points and winners from the log, and gives a ghost's marks to her partner", () => {
  expect(totalsAfter()).toEqual([
    [0, 3, 1, 0],
    [1, 2, 1, 0],
    [0, 3, 0, 1],
  ]);
});

test('marks and results go with the seats when the chairs are corrected', () => {
  const tables = [{ table: 1, seats: ['bea', 'ann', null, 'cy'], report: null }];
  expect(totalsAfter({ type: 'SeatsChanged', round: 1, tables })).toEqual([
    [1, 2, 0, 0],
    [0, 3, 1, 1],
    [1, 2, 1, 0],
  ]);
});

test('a reported mark stands over the rolls only for the player whom it names', () => {
  const report = { points: tally.points, winner: 'b', bunkos: { ann: 0 }, bunkettes: { bea: 2 } };
  expect(totalsAfter({ type: 'TallyReported', ...at, report, tally })).toEqual([
    [0, 3, 0, 0],
    [1, 2, 1, 2],
    [0, 3, 0, 1],
  ]);
});
