import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NO_ROLL_IDS, hasRollId, withRollId } from '../../../../src/games/bunko/rules/roll-ids.js';

const counted = (_, index) => `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`;
const nightWith = (ids, from = NO_ROLL_IDS) =>
  ids.reduce((known, id) => withRollId(known, id), from);

test.each([
  ['random', fc.sample(fc.noBias(fc.uuid()), { seed: 1, numRuns: 6000 })],
  ['counted', Array.from({ length: 6000 }, counted)],
])('a night knows exactly the %s ids that it had been given at the time', (_, ids) => {
  const [first, second] = [ids.slice(0, 2000), ids.slice(2000, 4000)];
  const early = nightWith(first);
  const late = nightWith(second, early);

  expect(ids.filter((id) => hasRollId(early, id))).toEqual(first);
  expect(ids.filter((id) => hasRollId(late, id))).toEqual([...first, ...second]);
});
