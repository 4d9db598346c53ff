import { expect, test } from '@jest/globals';
import { endOfYearFrom, nameOfYearFrom } from '../../src/web/desk/days.js';
import { REPEATS, patternOf, ruleOf, ruleWords } from '../../src/web/desk/seasons/patterns.js';

test.each([
  ['2026-12-25', '2027-12-24', '2026–27'],
  ['2027-01-01', '2027-12-31', '2027'],
  ['2027-03-01', '2028-02-29', '2027–28'],
  ['2028-02-29', '2029-02-28', '2028–29'],
])('a season that begins on %s ends on %s', (first, last, name) => {
  expect([endOfYearFrom(first), nameOfYearFrom(first)]).toEqual([last, name]);
});

test.each(Object.keys(REPEATS))('%s is read back as it was chosen', (repeats) => {
  for (const monthsOff of [[], [1, 7, 12]]) {
    const pattern = { repeats, weekday: 'TH', monthsOff };
    expect(patternOf(ruleOf(pattern))).toEqual(pattern);
  }
});

test.each([
  ['FREQ=MONTHLY;BYDAY=2TU', 'Second Tuesday of the month'],
  [
    'FREQ=WEEKLY;BYDAY=TH;BYMONTH=1,2,3,4,5,6,9,10,11,12',
    'Every Thursday, but not in July and August',
  ],
  ['FREQ=MONTHLY;BYDAY=2TU;COUNT=3', 'A pattern of its own'],
  ['FREQ=MONTHLY;BYDAY=2TU;BYMONTH=1,2;COUNT=3', 'A pattern of its own'],
  ['FREQ=WEEKLY', 'A pattern of its own'],
])('%s is "%s"', (rule, words) => {
  expect(ruleWords(rule)).toBe(words);
});
