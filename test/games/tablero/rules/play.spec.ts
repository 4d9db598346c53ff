import { describe, expect, test } from '@jest/globals';
import { legalActions, play } from '../../../../src/games/tablero/rules/play.js';
import { firstPosition } from '../../../../src/games/tablero/rules/position.js';
import { resolveRules } from '../../../../src/games/tablero/rules/rules.js';
import { legalShares } from '../../../../src/games/tablero/rules/sharing.js';
import { Refusal } from '../../../../src/platform/decider.js';
import {
  OPENING,
  PICK_UP,
  TO_A_LINE,
  move,
  report,
  resign,
  roll,
  share,
  starter,
  toast,
} from './actions.js';

const board = (rows: string) => [...rows].map(Number);

/** A match that actions are played on. `with` puts it in a position that would take long to reach. */
function match(choices = {}, position = firstPosition(resolveRules(choices))) {
  const rules = resolveRules(choices);
  return {
    position,
    with: (changes) => match(choices, { ...position, ...changes }),
    after(...actions) {
      let now = position;
      for (const action of actions) {
        const next = play(rules, now, action);
        if (next instanceof Refusal) throw new Error(next.detail);
        now = next;
      }
      return match(choices, now);
    },
    refuses(action) {
      const refusal = play(rules, position, action);
      expect(refusal).toMatchObject({ code: 'illegal-action' });
      return (refusal as Refusal).detail;
    },
  };
}

/** The Queen's number is 9, and a is to roll. */
const begun = (choices = {}) => match(choices).after(...OPENING);
const QUEEN = roll(4, 5);
const QUEEN_MOVE = move([3, 4], [4, 5]);
const withLineOfSix = (choices = {}) => begun(choices).after(...TO_A_LINE);
const withLineOfSeven = (choices = {}) =>
  begun(choices)
    .with({ rows: board('3333321') })
    .after(roll(1, 2), move([5, 3], [6, 3]));
const PASSING = [
  [3, 4],
  [5, 6],
  [6, 6],
];

describe('the opening', () => {
  test.each(PASSING)("%i-%i is rolled again for the Queen's number", (first, second) => {
    expect(match().after(roll(first, second)).position).toMatchObject({
      phase: 'queen-roll',
      queen: null,
    });
  });

  test.each([2, 3, 4, 5, 6, 8, 9, 10])("a total of %i becomes the Queen's number", (queen) => {
    const dice = [Math.floor(queen / 2), Math.ceil(queen / 2)];
    expect(match().after(roll(...dice)).position).toMatchObject({ phase: 'start-roll', queen });
  });

  test('equal dice for the start are rolled again, and the higher side chooses', () => {
    const rolling = match().after(QUEEN, roll(3, 3));
    expect(rolling.position).toMatchObject({ phase: 'start-roll', active: null });
    expect(rolling.after(roll(4, 3)).position).toMatchObject({
      phase: 'choose-starter',
      active: 'a',
    });
    expect(rolling.after(roll(5, 6)).position).toMatchObject({ active: 'b', queen: 9 });
  });

  test.each([
    ['a', '6660000', { a: 12, b: 13 }],
    ['b', '6666000', { a: 13, b: 12 }],
  ])('when %s starts the board is %s, and the starter has poured four', (side, rows, stakes) => {
    expect(match().after(QUEEN, roll(6, 1), starter(side)).position).toMatchObject({
      phase: 'roll',
      active: side,
      rows: board(rows),
      stakes,
    });
  });
});

describe('a turn', () => {
  test.each(PASSING)('%i-%i passes the dice', (first, second) => {
    expect(begun().after(roll(first, second)).position).toMatchObject({
      phase: 'roll',
      active: 'b',
      rows: board('6660000'),
    });
  });

  test('a roll that cannot be moved passes the dice', () => {
    const stuck = begun().with({ rows: board('2323432') });
    expect(stuck.after(roll(6, 2)).position).toMatchObject({ phase: 'roll', active: 'b' });
  });

  test('the same side rolls again after a move, which may be given in either order', () => {
    for (const steps of [move([3, 4], [2, 4]), move([2, 4], [3, 4])]) {
      expect(begun().after(roll(4, 2), steps).position).toMatchObject({
        phase: 'roll',
        active: 'a',
        rows: board('6644000'),
      });
    }
  });

  test.each([
    ['one glass by both dice', move([3, 4], [3, 2]), 'column 3 twice'],
    ['one glass by the same step twice', move([3, 4], [3, 4]), 'column 3 twice'],
    ['two glasses by one die', move([3, 4], [4, 4]), 'by 4 and 4 rows'],
    ['less than a die', move([3, 3], [4, 2]), 'by 3 and 2 rows'],
    ['the total with one glass', move([3, 6], [4, 0]), 'by 6 and 0 rows'],
    ['off the board', move([3, -4], [4, 2]), 'for example column 0 to row 2'],
  ])('a move of %s is refused', (_, steps, why) => {
    const detail = begun().after(roll(4, 2)).refuses(steps);
    expect(detail).toContain(why);
    expect(detail).toContain('by exactly 4 and 2 rows');
  });
});

describe('sharing', () => {
  test('a line of six ends the turn, and the other side refills it on its own base line', () => {
    expect(withLineOfSix().position).toMatchObject({
      phase: 'share',
      active: 'a',
      rows: board('4444440'),
      stakes: { a: 12, b: 13 },
      lines: { a: 1, b: 0 },
    });
    expect(withLineOfSix().after(share(2, 2, 2)).position).toMatchObject({
      phase: 'roll',
      active: 'b',
      rows: board('6666660'),
      stakes: { a: 12, b: 7 },
      line: null,
    });
  });

  test("all seven glasses of b's line go to row 0, and a refills them", () => {
    const line = withLineOfSeven().with({ active: 'b' });
    expect(line.after(share(1, 1, 5)).position).toMatchObject({
      active: 'a',
      rows: board('0000000'),
      stakes: { a: 5, b: 13 },
    });
  });

  test('the three numbers add up to the length of the line', () => {
    expect(withLineOfSix().refuses(share(3, 3, 1))).toContain('add up to 6, not 7');
    expect(withLineOfSeven().refuses(share(3, 3, 0))).toContain('add up to 7, not 6');
  });

  test('each player drinks at least one', () => {
    expect(withLineOfSix().refuses(share(0, 6, 0))).toContain('at least 1');
    expect(withLineOfSix().refuses(share(5, 0, 1))).toContain('at least 1');
  });

  test('in a tournament the maker drinks at least half, and the opponent may get none', () => {
    const [six, seven] = [
      withLineOfSix({ tournament: true }),
      withLineOfSeven({ tournament: true }),
    ];
    expect(six.refuses(share(2, 4, 0))).toContain('at least 3 of 6');
    expect(seven.refuses(share(3, 4, 0))).toContain('at least 4 of 7');
    expect(six.after(share(3, 0, 3)).position.phase).toBe('roll');
    expect(seven.after(share(4, 0, 3)).position.phase).toBe('roll');
  });

  test.each([false, true])('exactly the listed shares are legal (tournament: %s)', (tournament) => {
    const rules = resolveRules({ tournament });
    const all = Array.from({ length: 512 }, (_, n) => share(n >> 6, (n >> 3) & 7, n & 7));
    for (const { position } of [withLineOfSix(), withLineOfSeven()]) {
      const taken = all.filter(
        (each) => !(play(rules, position, each as never) instanceof Refusal),
      );
      expect(legalShares(rules, position).map((each) => ({ type: 'share', ...each }))).toEqual(
        taken,
      );
    }
  });

  test('a side that cannot refill the line loses, and pours nothing', () => {
    const line = withLineOfSix().with({ stakes: { a: 2, b: 5 } });
    expect(line.after(share(3, 3, 0)).position).toMatchObject({
      phase: 'over',
      active: null,
      winner: 'a',
      endedBy: 'line',
      stakes: { a: 2, b: 5 },
    });
  });

  test('a stake of exactly zero plays on', () => {
    const line = withLineOfSix().with({ stakes: { a: 12, b: 6 } });
    expect(line.after(share(3, 3, 0)).position).toMatchObject({
      phase: 'roll',
      winner: null,
      stakes: { a: 12, b: 0 },
    });
  });

  test.each([
    [16, 8, true],
    [16, 7, false],
    [15, 8, true],
    [15, 7, false],
  ])('with a stake of %i and %i left, a win is a skunk: %s', (stake, left, skunk) => {
    const line = withLineOfSix({ stake }).with({ stakes: { a: left, b: 0 } });
    expect(line.after(share(3, 3, 0)).position).toMatchObject({ winner: 'a', skunk });
  });
});

describe("the Queen's toast", () => {
  const claim = { side: 'a', kind: 'queen' };

  test("the Queen's number gives the roller a claim, which stays open after her move", () => {
    expect(begun().after(QUEEN).position).toMatchObject({ phase: 'move', claim });
    expect(begun().after(QUEEN, QUEEN_MOVE).position).toMatchObject({ phase: 'roll', claim });
  });

  test('a claim lapses at the next roll', () => {
    for (const next of [roll(1, 2), roll(3, 4)])
      expect(begun().after(QUEEN, QUEEN_MOVE, next).position.claim).toBeNull();
  });

  test('a claim lapses when the move makes a line', () => {
    const near = begun().with({ rows: board('5555510') });
    expect(near.after(QUEEN, move([5, 5], [6, 5])).position).toMatchObject({
      phase: 'share',
      claim: null,
    });
  });

  test('a roller with a claim and no move keeps the dice', () => {
    const stuck = begun()
      .with({ rows: board('2323432') })
      .after(QUEEN);
    expect(stuck.position).toMatchObject({ phase: 'roll', active: 'a', claim });
    expect(stuck.after(toast('a', 0)).position).toMatchObject({ phase: 'roll', active: 'a' });
  });

  test.each([
    ['move', [QUEEN], '6660006'],
    ['roll', [QUEEN, QUEEN_MOVE], '6664506'],
  ])('in phase %s the other side refills the glass on its base line', (phase, actions, rows) => {
    expect(begun().after(...actions, toast('a', 6)).position).toMatchObject({
      phase,
      active: 'a',
      claim: null,
      rows: board(rows),
      stakes: { a: 12, b: 12 },
      toasts: { a: 1, b: 0 },
    });
  });

  test('only the side that holds the claim may toast, and only once', () => {
    expect(begun().refuses(toast('a', 0))).toContain('Nobody holds a claim');
    expect(begun().after(QUEEN).refuses(toast('b', 0))).toContain('only side a');
    begun().after(QUEEN, toast('a', 0)).refuses(toast('a', 1));
  });

  test("the caller refills it if the other side's stake is empty, so nobody wins on it", () => {
    const dry = begun().with({ stakes: { a: 1, b: 0 } });
    expect(dry.after(QUEEN, toast('a', 6)).position).toMatchObject({
      rows: board('6660006'),
      stakes: { a: 0, b: 0 },
      winner: null,
    });
  });

  test("while both stakes are empty the Queen's number is an ordinary roll", () => {
    const dry = begun().with({ stakes: { a: 0, b: 0 } });
    expect(dry.after(QUEEN).position).toMatchObject({ phase: 'move', claim: null });
    expect(dry.with({ rows: board('2323432') }).after(QUEEN).position.active).toBe('b');
  });

  test('a toast that completes a diagonal makes no line', () => {
    const near = begun().with({ rows: board('0123453'), claim });
    expect(near.after(toast('a', 6)).position).toMatchObject({
      rows: board('0123456'),
      phase: 'roll',
      line: null,
    });
  });
});

describe('picking up the dice without calling', () => {
  const forgotten = (muggins: boolean) => begun({ muggins }).after(QUEEN, QUEEN_MOVE, PICK_UP);

  test('ends the claim', () => {
    expect(forgotten(false).position).toMatchObject({ phase: 'roll', active: 'a', claim: null });
  });

  test('under Muggins gives the toast to the opponent, and the roller keeps the dice', () => {
    expect(forgotten(true).position.claim).toEqual({ side: 'b', kind: 'muggins' });
    forgotten(true).refuses(toast('a', 0));
    expect(forgotten(true).after(toast('b', 0)).position).toMatchObject({
      phase: 'roll',
      active: 'a',
      rows: board('0664500'),
      stakes: { a: 11, b: 13 },
    });
  });

  test('leaves the opponent only until the next roll', () => {
    forgotten(true).after(roll(1, 2)).refuses(toast('b', 0));
  });

  test("needs a Queen's claim, with the move made", () => {
    begun().refuses(PICK_UP);
    forgotten(true).refuses(PICK_UP);
    expect(begun().after(QUEEN).refuses(PICK_UP)).toContain('must move before');
  });
});

describe('each phase', () => {
  const ONE_OF_EACH = [
    roll(1, 2),
    starter('a'),
    QUEEN_MOVE,
    toast('a', 0),
    PICK_UP,
    share(3, 3, 0),
    resign('a'),
    report('a'),
  ];
  const UNDER_WAY: [string, ReturnType<typeof match>, string[]][] = [
    ['queen-roll', match(), ['roll']],
    ['start-roll', match().after(QUEEN), ['roll']],
    ['choose-starter', match().after(QUEEN, roll(2, 1)), ['choose-starter']],
    ['roll', begun(), ['roll']],
    ['roll, with a claim', begun().after(QUEEN, QUEEN_MOVE), ['roll', 'toast', 'pick-up']],
    ['move', begun().after(roll(4, 2)), ['move']],
    ['move, with a claim', begun().after(QUEEN), ['move', 'toast']],
    ['share', withLineOfSix(), ['share']],
  ];

  test.each(UNDER_WAY)('%s refuses any other action, and lists its own', (_, at, own) => {
    const legal = [...own, 'resign', 'report'];
    expect(legalActions(at.position)).toEqual(legal);
    for (const action of ONE_OF_EACH.filter(({ type }) => !legal.includes(type)))
      expect(at.refuses(action)).toContain(legal.join(', '));
  });

  test.each(UNDER_WAY)('%s can end by resigning, which is no skunk, or by a report', (_, at) => {
    const over = { phase: 'over', active: null, claim: null, line: null };
    expect(at.after(resign('a')).position).toMatchObject({ ...over, winner: 'b', skunk: false });
    expect(at.after(report('a', true)).position).toMatchObject({
      ...over,
      winner: 'a',
      skunk: true,
    });
  });

  test('over refuses everything', () => {
    for (const action of ONE_OF_EACH)
      expect(match().after(resign('b')).refuses(action)).toContain('side a won');
  });
});
