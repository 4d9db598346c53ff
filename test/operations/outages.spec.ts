import { expect, test } from '@jest/globals';
import pg from 'pg';
import { expectProblem } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { createDatabase, describeOnPostgresServer } from '../support/database.js';
import { follow } from '../support/feed.js';
import { until } from '../support/eventually.js';
import { furnishedClub } from '../support/furnished-club.js';
import {
  ServerProcess,
  forThisTest,
  headtable,
  headtableHere,
} from '../support/headtable-process.js';
import { Mailbox } from '../support/mailbox.js';
import { RollingTables } from '../support/rolling-tables.js';
import { Cable, ownPostgres } from './own-postgres.js';

const isHealthy = async ({ admin }: ServerProcess) => (await admin.try.get('/health')).ok;

async function isListening(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  const listeners = `SELECT FROM pg_stat_activity WHERE query ILIKE 'listen %'`;
  return (await client.query(listeners).finally(() => client.end())).rowCount > 0;
}

async function cableToNewDatabase() {
  return Cable.to(forThisTest(await createDatabase()).env.DATABASE_URL);
}

describeOnPostgresServer('while Postgres is away', () => {
  test('after two crashes under load, no roll is lost and the feed has no gap', async () => {
    const postgres = await ownPostgres();
    const server = await new ServerProcess({ DATABASE_URL: postgres.url }).start();
    const night = await openNight(server, { people: 24 });
    const feed = await follow(night.api, `${night.path}/live?after=0`);
    const tables = forThisTest(new RollingTables(night));

    for (let crashes = 0; crashes < 2; crashes++) {
      await tables.advance();
      await postgres.crash();
      await expectProblem(server.admin.try.get('/health'), 503, 'unavailable');
      await postgres.start();
    }
    await tables.advance();

    await tables.expectEveryRollOnce();
    expect([...tables.otherStatuses]).toEqual([503]);
    const { version } = await night.read();
    await feed.reaches(version);
    expect(feed.ids).toEqual(Array.from({ length: version }, (_, index) => index + 1));
    await until(() => isListening(postgres.url));
    expect(await headtableHere(['verify'], server.env)).toMatchObject({ code: 0 });
  });

  test('every route answers 503, and says when to try again', async () => {
    const postgres = await ownPostgres();
    const mailbox = await new Mailbox().open();
    forThisTest({ remove: () => mailbox.close() });
    const server = await new ServerProcess({
      DATABASE_URL: postgres.url,
      ...mailbox.env(),
    }).start();
    const { keys, addressOf } = await furnishedClub(server, { public: true });
    await postgres.crash();

    const fromSettingsAlone = ['/v1/address', '/v1/sign-in-options'];
    for (const { name, method, path, requestBody, 'x-keys': roles } of server.contract.operations) {
      if (fromSettingsAlone.includes(path)) continue;
      // The admin's key and no key need no look-up, so they get as far as the route's own queries.
      const callers = [keys.organiser];
      if (roles.includes('public')) callers.push(server.admin.withKey(null));
      if (roles.includes('admin') && !['/v1/me', '/v1/admin/metrics'].includes(path))
        callers.push(server.admin);
      for (const api of callers) {
        const body = requestBody?.content['application/json']?.example;
        const { status, headers } = await (requestBody && !body
          ? api.send(method, addressOf(path), Buffer.from('A file'), { 'content-type': 'text/csv' })
          : api.send(method, addressOf(path), body));
        expect([name, status, headers['retry-after']]).toEqual([name, 503, '1']);
      }
    }
    for (const path of ['/v1/admin/metrics', ...fromSettingsAlone])
      expect((await server.admin.try.get(path)).status).toBe(200);

    await postgres.start();
    await until(() => isHealthy(server));
    await keys.organiser.post(addressOf('/v1/clubs/{club}/players'), { name: 'Back Again' });
  });

  test('a connection that hangs is given up with a 503, and play goes on over a new one', async () => {
    const cable = await cableToNewDatabase();
    const env = { DATABASE_URL: cable.url, HEADTABLE_DATABASE_TIMEOUT_MS: '2000' };
    const server = await new ServerProcess(env).start();
    const night = await openNight(server);
    const tables = forThisTest(new RollingTables(night));
    await tables.advance();

    cable.hang();
    await Promise.all([
      expectProblem(server.admin.try.get('/health'), 503, 'unavailable'),
      expectProblem(server.admin.try.get('/v1/clubs'), 503, 'unavailable'),
      expectProblem(night.api.try.get(night.path), 503, 'unavailable'),
    ]);
    cable.mend();
    await tables.advance();

    await tables.stop();
    await until(() => isHealthy(server));
    await tables.expectEveryRollOnce();
    expect([...tables.otherStatuses]).toEqual([503]);
    cable.hang();
    expect(await server.process.signal('SIGTERM')).toBe(0);
  });

  test.each([
    ['as it begins', 'BEGIN'],
    ['half way', 'INSERT INTO "public"."players"'],
    ['as it commits', 'COMMIT'],
  ])('a transaction that is cut %s answers 503, and its retry is stored once', async (_, sql) => {
    const cable = await cableToNewDatabase();
    const { club } = await openNight(await new ServerProcess({ DATABASE_URL: cable.url }).start());
    const player = { id: crypto.randomUUID(), name: 'Twice Sent' };

    cable.tap = (text, socket) => text.includes(sql) && socket.destroy();
    await expectProblem(club.api.try.post(`${club.path}/players`, player), 503, 'unavailable');
    cable.tap = () => undefined;
    await club.api.post(`${club.path}/players`, player);

    const players = await club.api.all(`${club.path}/players`);
    expect(players.filter(({ name }) => name === player.name)).toHaveLength(1);
  });

  test('a start that loses the database as it begins to listen ends with one clear line', async () => {
    const cable = await cableToNewDatabase();
    cable.tap = (text, socket) => /listen /i.test(text) && socket.destroy();
    expect(await headtable(['serve'], { PORT: '0', DATABASE_URL: cable.url })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^headtable: Cannot use the database at DATABASE_URL: .+\n$/),
    });
  });
});
