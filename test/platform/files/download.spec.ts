import { once } from 'node:events';
import { afterEach, expect, jest, test } from '@jest/globals';
import { download } from '../../../src/platform/files/download.js';
import { serverGlobals } from '../../support/import-once.js';

/** A table without an end, and a promise that it has been let go of. */
function endless() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  function* batches() {
    try {
      for (;;) yield [['x'.repeat(100_000)]];
    } finally {
      release(true);
    }
  }
  return {
    released,
    table: { title: 'rolls', sheet: 'Rolls', headings: ['Name'], batches: batches() },
  };
}

afterEach(() => jest.restoreAllMocks());

test.each(['csv', 'xlsx'] as const)(
  'a %s file that is drained after its client has gone ends',
  async (format) => {
    const { table, released } = endless();
    const gone = new AbortController();
    let chunks = 0;
    download(table, format, gone.signal)
      .getStream()
      .on('data', () => ++chunks === 3 && gone.abort());
    expect(await released).toBe(true);
  },
);

test('a client that stays connected and reads nothing is hung up on after a minute', async () => {
  const timers = jest.spyOn(serverGlobals, 'setTimeout');
  const { table, released } = endless();
  const file = download(table, 'csv', new AbortController().signal).getStream();
  await once(file, 'readable');
  // Past the headings, so that the table has been begun.
  file.read();
  await once(file, 'readable');
  const [aMinutePasses] = timers.mock.calls.findLast(([, ms]) => ms === 60_000);
  expect(file.destroyed).toBe(false);
  aMinutePasses();
  await once(file, 'close');
  expect(await released).toBe(true);
});
