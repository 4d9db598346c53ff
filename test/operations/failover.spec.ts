import { expect, test } from '@jest/globals';
import pg from 'pg';
import { Database } from '../../src/platform/database/database.js';
import { Api, expectProblem } from '../support/api.js';
import { openNight, startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { createDatabase, describeOnPostgresServer } from '../support/database.js';
import { follow } from '../support/feed.js';
import { until } from '../support/eventually.js';
import { forThisTest } from '../support/headtable-process.js';
import { Cable, ownPostgres, query, serverOn } from './own-postgres.js';

async function newDatabase() {
  const { env } = forThisTest(await createDatabase());
  const url = env.DATABASE_URL;
  const alter = (change: string) =>
    query(
      process.env.TEST_DATABASE_URL,
      `ALTER DATABASE ${new URL(url).pathname.slice(1)} ${change}`,
    );
  return { env, url, alter };
}

describeOnPostgresServer('after a failover', () => {
  test('to a standby that lagged, every replica goes by what the database kept', async () => {
    const postgres = await ownPostgres();
    const env = { DATABASE_URL: postgres.url };
    const [here, there] = [await serverOn(env), await serverOn(env)];
    const night = await openNight(here);
    const regrown = await startNight(night.club, night.seasonId, night.players);
    await regrown.open();
    const lostStart = await night.club.addNight(night.seasonId);
    await night.roll(1, Array(5).fill('miss'));

    const failOver = await postgres.laggingStandby();
    await night.roll(1, Array(5).fill('miss'));
    await regrown.roll(1, ['two', 'two']);
    await night.api.post(`/v1/nights/${lostStart}/start`, { players: night.players });
    const lostNight = await night.club.addNight(night.seasonId);
    await night.api.get(`/v1/nights/${lostNight}`);
    const feed = await follow(night.api, `${night.path}/live?after=0`);
    await feed.reaches((await night.read()).version);
    await failOver();
    for (const { admin } of [here, there])
      await until(async () => (await admin.try.get('/health')).ok);

    const rolls = `${night.tablePath()}/rolls`;
    await until(() => feed.ended);
    const miss = (number: number) => night.api.try.post(rolls, { number, outcome: 'miss' });
    await expectProblem(miss(11), 409, 'roll-out-of-sequence');
    expect((await miss(6)).status).toBe(201);
    expect(await night.api.all(rolls)).toHaveLength(6);

    const elsewhere = new Api(there, night.api.key);
    for (const number of [1, 2])
      await elsewhere.post(`${regrown.tablePath()}/rolls`, { number, outcome: 'one' });
    const { tally } = await night.api.post(`${regrown.tablePath()}/rolls`, {
      number: 3,
      outcome: 'one',
    });
    expect(tally.points).toEqual({ a: 3, b: 0 });

    const bell = night.api.try.post(`/v1/nights/${lostStart}/rounds/1/bells`, { kind: 'open' });
    await expectProblem(bell, 409, 'night-not-playing');
    await expectProblem(night.api.try.get(`/v1/nights/${lostNight}/rounds/1`), 404, 'not-found');
    expect(await here.differences()).toEqual([]);
  });

  test('that left the old primary read-only, writes and /health fail, and then find the new one', async () => {
    const { env, alter } = await newDatabase();
    const server = await serverOn(env);
    const { path, api: organiser } = await foundClub(server);

    // Sessions keep the setting that they have, as they would keep to the old primary.
    const { pool } = server.app.get(Database);
    const clients = await Promise.all(
      Array.from({ length: pool.options.max }, () => pool.connect()),
    );
    await alter('SET default_transaction_read_only = on');
    for (const client of clients) {
      await client.query('SET default_transaction_read_only = on');
      client.release();
    }
    const add = () => organiser.try.post(`${path}/players`, { name: 'Dolores' });
    await expectProblem(add(), 503, 'unavailable');
    await expectProblem(server.admin.try.get('/health'), 503, 'unavailable');
    expect((await organiser.get(`${path}/players`)).items).toEqual([]);

    await alter('RESET default_transaction_read_only');
    const { status } = await add();
    expect(status === 503 ? (await add()).status : status).toBe(201);
    expect((await server.admin.try.get('/health')).status).toBe(200);
  });

  test('a Bunko whose connection is reset answers 503, and its retry is stored', async () => {
    const cable = await Cable.to((await newDatabase()).url);
    const night = await openNight(await serverOn({ DATABASE_URL: cable.url }), { people: 4 });
    const roll = { id: crypto.randomUUID(), number: 1, outcome: 'bunko' };
    const send = () => night.api.try.post(`${night.tablePath()}/rolls`, roll);

    cable.tap = (text, socket) => text.includes(roll.id) && socket.resetAndDestroy();
    await expectProblem(send(), 503, 'unavailable');
    cable.tap = () => undefined;
    expect((await send()).status).toBe(201);
  });

  test("a query that meets the database's statement_timeout answers 503", async () => {
    const { env, url, alter } = await newDatabase();
    await alter(`SET statement_timeout = '1s'`);
    const club = await foundClub(await serverOn(env));
    const blocker = new pg.Client(url);
    await blocker.connect();
    forThisTest({ remove: () => blocker.end() });
    await blocker.query('BEGIN; LOCK players');
    await Promise.all([
      expectProblem(club.api.try.get(`${club.path}/players`), 503, 'unavailable'),
      expectProblem(club.api.try.post(`${club.path}/players`, { name: 'Al' }), 503, 'unavailable'),
    ]);
  });
});
