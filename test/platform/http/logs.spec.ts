import { afterAll, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { Database } from '../../../src/platform/database/database.js';
import { ADMIN_KEY } from '../../support/api.js';
import { openNight } from '../../support/bunko-night.js';
import { follow } from '../../support/feed.js';
import { until } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';

let written: string[] = [];
const entries = () => written.map((line) => JSON.parse(line));

beforeEach(() => void (written = []));
beforeAll(() => {
  jest.spyOn(process.stderr, 'write').mockImplementation((line) => written.push(String(line)) > 0);
});
afterAll(() => void jest.restoreAllMocks());

describe('the log, by default', () => {
  const server = useServer({ HEADTABLE_LOG_LEVEL: '' });

  test('says nothing of a good roll, and of a refused one says which, whose and why', async () => {
    const night = await openNight(server);
    await night.roll(1, ['one']);
    const [{ id: keyId }] = await night.api.all(`${night.club.path}/keys`);
    const refused = await night.api.try.post(`${night.tablePath(2)}/rolls`, {
      number: 5,
      outcome: 'one',
    });

    expect(entries()).toMatchObject([
      {
        level: 'info',
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        requestId: refused.headers['x-request-id'],
        method: 'POST',
        route: '/v1/nights/:night/rounds/:round/tables/:table/rolls',
        night: night.id,
        table: 2,
        keyId,
        status: 409,
        code: 'roll-out-of-sequence',
      },
    ]);
  });

  test('has the cause of a failure, under the id that the caller is given in its place', async () => {
    const { pool } = server.app.get(Database);
    await pool.query('ALTER TABLE clubs RENAME TO mislaid');
    const response = await fetch(`${server.url}/v1/clubs`, {
      headers: { authorization: `Bearer ${ADMIN_KEY}` },
    });
    await pool.query('ALTER TABLE mislaid RENAME TO clubs');

    const [{ level, requestId, err }] = entries();
    expect([level, err.message]).toEqual(['error', expect.stringContaining('does not exist')]);
    expect(await response.json()).toMatchObject({
      code: 'internal-error',
      detail: `The server failed. Its log has the cause, under request ${requestId}.`,
    });
  });
});

describe('the log at its most talkative', () => {
  const server = useServer({ HEADTABLE_LOG_LEVEL: 'debug' });

  test('has every request, and no key, wherever in a request it was put', async () => {
    const night = await openNight(server);
    const keys = [ADMIN_KEY, night.api.key, (await night.club.key('member')).key];
    for (const key of keys) {
      const nobody = night.api.withKey(null);
      (await follow(nobody, `${night.path}/live?key=${key}`)).close();
      await nobody.try.get(`/no/such/route/${key}?key=${key}`);
      await nobody.try.get(`/v1/%zz?key=${key}`);
      await night.api.try.delete(`${night.club.path}/keys/${key}`);
      await night.api.try.post(`${night.club.path}/players`, { [key]: key });
    }
    const { headers } = await night.api.try.get(night.path);
    await until(() => written.join('').includes(headers['x-request-id']));

    expect(entries().map(({ status }) => status)).toEqual(
      expect.arrayContaining([200, 201, 400, 403, 404]),
    );
    expect(keys.filter((key) => written.join('').includes(key))).toEqual([]);
  });
});
