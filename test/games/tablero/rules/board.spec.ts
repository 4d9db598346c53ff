import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lineOn, movesFor, openingRows } from '../../../../src/games/tablero/rules/board.js';

const board = (rows: string) => [...rows].map(Number);

describe('a line', () => {
  test.each([
    ['4444440', '012345'],
    ['6111111', '123456'],
    ['5555555', '0123456'],
    ['0123456', '0123456'],
    ['6543210', '0123456'],
  ])('stands on %s, in columns %s', (rows, columns) => {
    expect(lineOn(board(rows))).toEqual({ columns: board(columns) });
  });

  test.each([
    ['five glasses', '0333330'],
    ['six glasses with a gap', '3330333'],
    ["glasses on a's base line", '0000000'],
    ["glasses on b's base line", '6666660'],
    ['six glasses of a diagonal', '0123450'],
  ])('is not made by %s', (_, rows) => {
    expect(lineOn(board(rows))).toBeNull();
  });

  test('stands on exactly 67 of the 823,543 boards', () => {
    const count = (rows: number[]) => {
      if (rows.length === 7) return lineOn(rows) ? 1 : 0;
      let found = 0;
      for (let row = 0; row < 7; row++) found += count([...rows, row]);
      return found;
    };
    expect(count([])).toBe(67);
  });
});

describe('the legal moves', () => {
  test('from the opening board are 42 for 4-2 and 21 for 4-4', () => {
    expect(movesFor(openingRows('a'), [4, 2])).toHaveLength(42);
    expect(movesFor(openingRows('a'), [4, 4])).toHaveLength(21);
  });

  test('on 2323432 are none for 6-2', () => {
    expect(movesFor(board('2323432'), [6, 2])).toEqual([]);
  });

  test('are none when only one glass can take either die', () => {
    expect(movesFor(board('0333333'), [4, 5])).toEqual([]);
  });

  test('are each way to move two different glasses by the two dice, once', () => {
    const rows = fc.array(fc.nat(6), { minLength: 7, maxLength: 7 });
    const die = fc.integer({ min: 1, max: 6 });
    const steps = Array.from({ length: 49 }, (_, at) => ({
      column: Math.floor(at / 7),
      to: at % 7,
    }));
    const written = (move) => JSON.stringify(move.toSorted((a, b) => a.column - b.column));

    fc.assert(
      fc.property(rows, die, die, (rows, first, second) => {
        const distances = (move) => move.map(({ column, to }) => Math.abs(to - rows[column]));
        const expected = steps
          .flatMap((one) => steps.map((other) => [one, other]))
          .filter(([one, other]) => one.column < other.column)
          .filter((move) => distances(move).sort().join() === [first, second].sort().join());
        expect(movesFor(rows, [first, second]).map(written).sort()).toEqual(
          expected.map(written).sort(),
        );
      }),
      { seed: 7, numRuns: 100 },
    );
  });
});
