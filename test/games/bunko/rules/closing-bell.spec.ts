import { describe, expect, test } from '@jest/globals';
import { sheetsOf } from '../../../../src/games/bunko/rules/sheets.js';
import { Room } from './room.js';

describe('before the bell', () => {
  test('a player rolls while she scores, and then the dice pass to her left', () => {
    const room = new Room();
    const seats = ['one', 'two', 'miss', 'miss', 'bunkette', 'miss', 'miss'].map(
      (outcome) => room.roll(1, outcome).turnSeat,
    );
    expect(seats).toEqual([1, 1, 2, 3, 3, 4, 1]);
    expect(room.tally(1).points).toEqual({ a: 8, b: 0 });
  });

  test("a wipeout takes the team's points and passes the dice", () => {
    const room = new Room({ wipeout: true, targets: [2] });
    expect(room.roll(1, 'two miss one miss bunkette wipeout')).toMatchObject({
      points: { a: 0, b: 1 },
      turnSeat: 4,
    });
  });

  test('the roll that reaches the goal rings the bell, and every table stops with the points it has', () => {
    const room = new Room();
    room.roll(1, 'two');
    room.roll(3, 'miss one');
    expect(room.roll(2, 'bunkette bunkette bunkette bunkette')).toMatchObject({
      status: 'playing',
    });
    room.roll(2, 'one');
    expect(room.round.bell).toEqual({ cause: 'goal', table: 2 });
    expect([1, 2, 3].map((table) => room.tally(table).winner)).toEqual(['a', 'a', 'b']);
    expect(room.status).toBe('settled');
  });

  test.each([
    ['head-table', 2],
    ['by-hand', 1],
  ] as const)(
    'under the bell rule %s, table %i plays on past the goal and a Bunko',
    (bell, table) => {
      const room = new Room({ bell });
      expect(room.roll(table, 'bunko bunko one')).toMatchObject({
        status: 'playing',
        points: { a: 43, b: 0 },
      });
      expect(room.round.bell).toBeNull();
    },
  );
});

describe('after the bell', () => {
  const EXTRA_LAP = { tiebreak: 'extra-lap' } as const;
  const FINISH_TURN = { afterBell: 'finish-turn' } as const;

  test.each([
    ['a table at 0-0 plays on', {}, '', 'miss miss', 'tiebreak', null],
    [
      'a tied table plays on in the same order until someone scores',
      {},
      'one miss one miss',
      'miss one',
      'done',
      'b',
    ],
    [
      'a wipeout breaks a tie',
      { wipeout: true, targets: [3] },
      'one miss one',
      'wipeout',
      'done',
      'a',
    ],
    ['an extra lap goes on after a score', EXTRA_LAP, '', 'one miss miss miss', 'tiebreak', null],
    [
      'an extra lap ends when the dice have passed four times',
      EXTRA_LAP,
      '',
      'one miss miss miss two miss',
      'done',
      'b',
    ],
    [
      'an extra lap is repeated while level',
      EXTRA_LAP,
      '',
      'one miss one miss miss miss one miss miss miss',
      'tiebreak',
      null,
    ],
    [
      'a second extra lap decides',
      EXTRA_LAP,
      '',
      'miss miss miss miss one miss miss miss miss',
      'done',
      'a',
    ],
    [
      'a player who was scoring rolls on',
      FINISH_TURN,
      'two miss one',
      'one one',
      'finishing-turn',
      null,
    ],
    [
      'and may take the lead before the dice pass',
      FINISH_TURN,
      'two miss one',
      'two miss',
      'done',
      'b',
    ],
    ['or level the table', FINISH_TURN, 'two miss one', 'one miss', 'tiebreak', null],
    ['a table whose dice had just passed stops', FINISH_TURN, 'two miss', '', 'done', 'a'],
    [
      'the pass that finishes a turn is no part of the extra lap',
      { ...FINISH_TURN, ...EXTRA_LAP },
      'one miss one',
      'miss one miss miss miss',
      'tiebreak',
      null,
    ],
    [
      'a Bunkette that ends a turn ends a finishing turn',
      { ...FINISH_TURN, bunketteEndsTurn: true },
      'one',
      'bunkette',
      'done',
      'a',
    ],
  ] as const)('%s', (_, rules, before, after, status, winner) => {
    const room = new Room(rules);
    room.roll(2, before);
    room.roll(1, 'bunko');
    expect(room.roll(2, after)).toMatchObject({ status, winner });
  });

  test('the table that rang does not finish its turn', () => {
    expect(new Room({ preset: 'head-table' }).roll(1, 'bunko')).toMatchObject({
      status: 'done',
      turnSeat: null,
    });
  });

  test('a Bunko in a tiebreak counts, but the round has one closing bell', () => {
    const room = new Room({}, 8);
    room.roll(1, 'bunko');
    room.roll(2, 'miss bunko');
    expect(
      room.log.filter((event) => event.type === 'BellRung' && event.kind === 'close'),
    ).toHaveLength(1);
    expect(room.round.bell).toEqual({ cause: 'goal', table: 1 });
    expect(sheetsOf(room.night, ['p6', 'p8'])).toMatchObject([
      { wins: 1, points: 21, bunkos: 1 },
      { wins: 1, points: 21, bunkos: 0 },
    ]);
  });

  test('a Bunko or a Bunkette is marked for its roller, win or lose', () => {
    const room = new Room({ bell: 'by-hand' }, 4);
    room.roll(1, 'bunko bunkette miss bunko bunko');
    room.ring();
    expect(sheetsOf(room.night, ['p1', 'p2', 'p3'])).toMatchObject([
      { losses: 1, points: 26, bunkos: 1, bunkettes: 1 },
      { wins: 1, points: 42, bunkos: 2, bunkettes: 0 },
      { losses: 1, points: 26, bunkos: 0, bunkettes: 0 },
    ]);
  });
});
