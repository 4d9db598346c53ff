import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { columnOf, guarded, lettersOf, unguarded } from '../../../src/platform/files/cells.js';
import { readingsOf } from '../../../src/platform/files/dates.js';
import { Unreadable } from '../../../src/platform/files/faults.js';
import { asCount } from '../../../src/platform/files/values.js';
import { whole } from '../../../src/platform/http/shapes.js';

const SEASON = { zone: 'America/Chicago', startsOn: '2026-09-01', endsOn: '2027-06-30' };
const SEEDED = { seed: 21, numRuns: 2000 };

describe('a date', () => {
  test.each([
    '2027-01-12',
    '2027/1/12',
    '2027.01.12',
    '20270112',
    '2027-01-12 19:00:00',
    '2027-01-12T19:00',
    '2027-01-12T19:00:00-06:00',
    '2027-01-13T01:00:00Z',
    '2027-01-12T00:00:00.000Z',
    'January 12, 2027',
    'Jan. 12th 2027',
    'Tuesday, January 12, 2027 at 7 PM',
    '12 Jan 2027',
    '12th of January 2027',
    '12-JAN-27',
    '2027-Jan-12',
    '12-Jan',
    'Tue Jan 12',
    '46399',
    46399.8,
    new Date('2027-01-12T23:00Z'),
    new Date('2027-01-11T23:59:59.999Z'),
  ])('written %j is the twelfth of January', (cell) => {
    expect(readingsOf(cell, SEASON)).toEqual({ mdy: '2027-01-12', dmy: '2027-01-12' });
  });

  test.each([
    ['1/12/2027', '2027-01-12', '2027-12-01'],
    ['01.12.27', '2027-01-12', '2027-12-01'],
    ['1/13/27 7:00 PM', '2027-01-13', null],
    ['13-1-1999', null, '1999-01-13'],
  ])('written %s is %s with the month first and %s with the day first', (cell, mdy, dmy) => {
    expect(readingsOf(cell, SEASON)).toEqual({ mdy, dmy });
  });

  test.each([
    '13/13/2027',
    '2027-02-29',
    'Jan-27',
    'January 2027',
    'May',
    '1/12',
    '4 July',
    2027,
    true,
    new Date(NaN),
  ])('written %j is no day of the season', (cell) => {
    expect(readingsOf(cell, SEASON)).toBeInstanceOf(Unreadable);
  });

  test('needs its year in a season that has the day twice', () => {
    expect(readingsOf('12-Jan', { ...SEASON, endsOn: '2028-06-30' })).toBeInstanceOf(Unreadable);
  });

  test('of any text is read or refused, and never throws', () => {
    const piece = fc.constantFrom(
      '1',
      '12',
      '2027',
      '99999',
      'jan',
      'tue',
      '/',
      '-',
      ' ',
      'T',
      ':',
      'Z',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const readings = readingsOf(pieces.join(''), SEASON);
        return (
          readings instanceof Unreadable || /\d{4}-\d\d-\d\d$/.test(readings.mdy ?? readings.dmy)
        );
      }),
      SEEDED,
    );
  });
});

describe('a count', () => {
  const read = asCount(whole(0, 100_000));

  test.each([
    1410,
    '1410',
    '1410.0',
    '1410,00',
    '1,410',
    '1.410',
    '1\u00a0410',
    '1.41E+03',
    '１４１０',
  ])('written %j is 1410', (cell) => {
    expect(read(cell)).toBe(1410);
  });

  test.each([
    1.41,
    '14.5',
    '14.000',
    '-3',
    '0x10',
    'NaN',
    'Infinity',
    'about 3',
    '100001',
    true,
    new Date(0),
  ])('written %j is refused', (cell) => {
    expect(read(cell)).toBeInstanceOf(Unreadable);
  });
});

test('guarded text never begins as a formula, and comes back as it was', () => {
  const text = fc.string({ unit: fc.constantFrom("'", '=', '+', '-', '@', '\t', '＝', 'a') });
  fc.assert(
    fc.property(text, (given) => {
      expect(guarded(given)).toMatch(/^(['a]|$)/);
      expect(unguarded(guarded(given))).toBe(given);
    }),
    SEEDED,
  );
});

test.each([
  [0, 'A'],
  [25, 'Z'],
  [26, 'AA'],
  [701, 'ZZ'],
  [16_383, 'XFD'],
])('column %i is %s', (column, letters) => {
  expect([lettersOf(column), columnOf(letters)]).toEqual([letters, column]);
});
