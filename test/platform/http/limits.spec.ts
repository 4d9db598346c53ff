import { describe, expect, jest, test } from '@jest/globals';
import { TokenBuckets } from '../../../src/access/rate-limits.js';
import { readSettings } from '../../../src/platform/settings.js';
import { type Api, expectProblem } from '../../support/api.js';
import { openNight } from '../../support/bunko-night.js';
import { follow } from '../../support/feed.js';
import { until } from '../../support/eventually.js';
import { forThisTest } from '../../support/headtable-process.js';
import { useServer } from '../../support/server.js';

/** Gives a way to move it on. */
function stopTheClock() {
  let now = Math.ceil(performance.now());
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => now);
  forThisTest({ remove: () => clock.mockRestore() });
  return (ms: number) => (now += ms);
}

/** How many requests are answered before the first 429. */
async function allowed(api: Api, path: string, headers = {}) {
  for (let count = 0; count < 200; count++) {
    const response = await api.send('get', path, undefined, headers);
    if (response.status !== 429) continue;
    expect([response.body.code, response.headers['retry-after']]).toEqual(['rate-limited', '1']);
    return count;
  }
  return Infinity;
}

describe('an allowance', () => {
  test('by default lets 500 tables behind one key each send three requests a second all night', () => {
    const allowances = new TokenBuckets(readSettings({}).rateLimit);
    let refused = 0;
    for (let second = 0; second < 600; second++)
      for (let request = 0; request < 1500; request++)
        if (!allowances.spend('the hall', second * 1000)) refused++;
    expect(refused).toBe(0);
  });

  test('saves up two seconds of requests and no more, and refusals cost nothing', () => {
    const allowances = new TokenBuckets(5);
    const spendAt = (ms: number) =>
      Array.from({ length: 50 }, () => allowances.spend('key', ms)).filter(Boolean).length;
    expect([0, 100, 200, 1200, 3_600_000].map(spendAt)).toEqual([10, 0, 1, 5, 10]);
  });
});

describe('a server with limits', () => {
  const server = useServer({
    HEADTABLE_RATE_LIMIT: '20',
    HEADTABLE_KEYLESS_RATE_LIMIT: '5',
    HEADTABLE_MAX_FEEDS: '4',
    HEADTABLE_TRUST_PROXY: 'loopback',
  });

  test('a key that sends too much waits a second, and other keys do not', async () => {
    const night = await openNight(server, { people: 4 });
    const [table] = await night.tableKeys();
    const moveOn = stopTheClock();

    expect(await allowed(table, night.path)).toBe(40);
    const roll = { number: 1, outcome: 'one' };
    await expectProblem(table.try.post(`${night.tablePath()}/rolls`, roll), 429, 'rate-limited');
    expect(await night.table()).toMatchObject({ nextRoll: 1 });
    moveOn(1000);
    expect(await allowed(table, night.path)).toBe(20);
  });

  test('a roll is charged once, whether it is stored, repeated or refused', async () => {
    const night = await openNight(server, { people: 4 });
    const [table] = await night.tableKeys();
    stopTheClock();

    const statuses = [];
    for (const number of [1, 2, 2, 9])
      statuses.push(
        (await table.try.post(`${night.tablePath()}/rolls`, { number, outcome: 'one' })).status,
      );
    expect(statuses).toEqual([201, 201, 200, 409]);
    expect(await allowed(table, night.path)).toBe(36);
  });

  test('a flood without a valid key stops its own address, but not the keys or the health check there', async () => {
    const night = await openNight(server, { people: 4, club: { public: true } });
    const nobody = night.api.withKey(null);
    const hall = { 'x-forwarded-for': '192.0.2.1' };
    stopTheClock();

    expect(await allowed(night.api.withKey('ht_guessed'), night.path, hall)).toBe(10);
    expect(await allowed(nobody, night.path, hall)).toBe(0);
    expect(await allowed(nobody, night.path, { 'x-forwarded-for': '192.0.2.9, 192.0.2.1' })).toBe(
      0,
    );
    expect(await allowed(nobody, night.path, { 'x-forwarded-for': '192.0.2.2' })).toBe(10);
    expect((await night.api.send('get', night.path, undefined, hall)).status).toBe(200);
    expect((await nobody.send('get', '/health', undefined, hall)).status).toBe(200);
  });

  test("behind a trusted proxy, a table's link has the address that the organiser used", async () => {
    const night = await openNight(server, { people: 4 });
    const proxied = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'bunko.example' };
    const { body } = await night.api.send('post', `${night.path}/table-keys`, {}, proxied);
    expect(body.items[0].url).toMatch(/^https:\/\/bunko\.example\/table\//);
  });

  test('feeds are capped, the public may have half of them, and a closed one makes room', async () => {
    const night = await openNight(server, { people: 4, club: { public: true } });
    const [nobody, member] = [night.api.withKey(null), await night.club.key('member')];
    const open = (api: Api) => follow(api, `${night.path}/live`);

    const feeds = [];
    for (const api of [nobody, nobody, nobody, member, member, night.api])
      feeds.push(await open(api));
    expect(feeds.map(({ response }) => response.status)).toEqual([200, 200, 429, 200, 200, 503]);
    expect(feeds[5].response.headers.get('retry-after')).toBe('10');

    feeds[0].close();
    await until(async () => (await open(night.api)).response.ok);
  });
});

describe('a server that trusts no proxy', () => {
  const server = useServer({ HEADTABLE_RATE_LIMIT: '20' });

  test('believes no X-Forwarded header', async () => {
    const night = await openNight(server, { people: 4 });
    const forged = { 'x-forwarded-for': '192.0.2.1', 'x-forwarded-host': 'bunko.example' };
    const { body } = await night.api.send('post', `${night.path}/table-keys`, {}, forged);
    expect(body.items[0].url).toContain(`${server.url}/table/`);

    stopTheClock();
    expect(await allowed(night.api.withKey(null), night.path)).toBe(40);
    expect(await allowed(night.api.withKey(null), night.path, forged)).toBe(0);
  });
});
