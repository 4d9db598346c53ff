import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { giveWay, urgently } from '../../../src/platform/time/slices.js';

test('long work gets on while urgent tasks follow one another without a gap', async () => {
  let slices = 0;
  const work = async () => {
    for (; slices < 20; slices++) await giveWay();
  };
  void work();
  let tasks = 0;
  for (; slices < 20; tasks++) await urgently(nextTurn());
  expect(tasks).toBeGreaterThan(slices);
});

test('long work gets on when an urgent task is waiting for it', async () => {
  const work = async () => {
    for (let slices = 0; slices < 20; slices++) await giveWay();
    return 'done';
  };
  expect(await urgently(work())).toBe('done');
});
