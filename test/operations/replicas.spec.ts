import { expect, test } from '@jest/globals';
import { Api, expectProblem } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { createDatabase, describeOnPostgresServer } from '../support/database.js';
import { follow } from '../support/feed.js';
import { until } from '../support/eventually.js';
import { ServerProcess, forThisTest, headtableHere } from '../support/headtable-process.js';
import { RollingTables } from '../support/rolling-tables.js';

/** Started together on an empty database, so that they also race to migrate it. */
async function twoReplicas(settings = {}) {
  const { env } = forThisTest(await createDatabase());
  const start = () =>
    new ServerProcess({ ...env, HEADTABLE_HEARTBEAT_MS: '200', ...settings }).start();
  return Promise.all([start(), start()]);
}

describeOnPostgresServer('two replicas on one database', () => {
  test('each knows at once what the other has answered for', async () => {
    const [one, other] = await twoReplicas();
    const night = await openNight(one);
    const [here, there] = [night.api, new Api(other, night.api.key)];
    const rolls = `${night.tablePath()}/rolls`;

    await there.get(night.tablePath());
    await here.post(rolls, { number: 1, outcome: 'two' });
    expect(await there.get(night.tablePath())).toMatchObject({ points: { a: 2 }, nextRoll: 2 });
    await here.post(rolls, { number: 2, outcome: 'one' });
    expect((await there.try.post(rolls, { number: 3, outcome: 'one' })).status).toBe(201);

    expect((await here.try.post(rolls, { number: 3, outcome: 'one' })).status).toBe(200);
    await there.post(rolls, { number: 4, outcome: 'bunko' });
    await expectProblem(here.try.post(rolls, { number: 5, outcome: 'one' }), 409, 'table-done');
    await there.delete(`${rolls}/4`);
    expect((await here.try.post(rolls, { number: 5, outcome: 'one' })).status).toBe(201);

    const rivals = await Promise.all([
      here.try.post(rolls, { number: 6, outcome: 'one' }),
      there.try.post(rolls, { number: 6, outcome: 'miss' }),
    ]);
    expect(rivals.map(({ status }) => status).sort()).toEqual([201, 409]);

    const player = { id: crypto.randomUUID(), name: 'Sent To Both' };
    const twins = [here, there].map((api) => api.try.post(`${night.club.path}/players`, player));
    expect((await Promise.all(twins)).map(({ status }) => status).sort()).toEqual([200, 201]);

    const { id, key } = await here.post(`${night.club.path}/keys`, { role: 'member' });
    const feed = await follow(there.withKey(key), `${night.path}/live`);
    expect(feed.response.status).toBe(200);
    await here.delete(`${night.club.path}/keys/${id}`);
    await expectProblem(there.withKey(key).try.get(night.path), 401, 'unauthenticated');
    await until(() => feed.ended);
  });

  test('tables that send each roll to either are never refused, and both feeds have it all', async () => {
    const replicas = await twoReplicas();
    const night = await openNight(replicas[0], { people: 24 });
    const apis = replicas.map((replica) => new Api(replica, night.api.key));
    const feeds = await Promise.all(apis.map((api) => follow(api, `${night.path}/live?after=0`)));

    const tables = forThisTest(new RollingTables(night, apis));
    await tables.advance(40);
    await tables.stop();
    const events = await night.events();
    for (const feed of feeds) {
      await feed.reaches(events.length);
      expect(feed.events).toEqual(events);
    }

    await tables.expectEveryRollOnce();
    expect([...tables.otherStatuses]).toEqual([]);
    expect(await headtableHere(['verify'], replicas[0].env)).toMatchObject({ code: 0 });
  });

  test('play goes on when one is killed', async () => {
    const replicas = await twoReplicas();
    const night = await openNight(replicas[0], { people: 24 });
    const apis = replicas.map((replica) => new Api(replica, night.api.key));
    const tables = forThisTest(new RollingTables(night, apis));

    await tables.advance();
    await replicas[1].process.signal('SIGKILL');
    await tables.advance();

    await tables.expectEveryRollOnce();
    expect([...tables.otherStatuses]).toEqual([]);
  });

  test('they make one admin key between them', async () => {
    const replicas = await twoReplicas({ HEADTABLE_ADMIN_KEY: '' });
    const keys = replicas.flatMap(({ process }) => process.stdout.match(/ht_\S+/g) ?? []);
    // The key, and the link that holds it.
    expect(keys).toEqual([keys[0], keys[0]]);
    for (const { admin } of replicas)
      expect(await admin.withKey(keys[0]).get('/v1/me')).toMatchObject({ role: 'admin' });
  });
});
