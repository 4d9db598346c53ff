import { expect, test } from '@jest/globals';
import { openDatabase } from '../../src/platform/database/open-database.js';
import { readSettings } from '../../src/platform/settings.js';
import { createDatabase } from '../support/database.js';
import { ServerProcess, forThisTest } from '../support/headtable-process.js';
import { expectOneLine, takenPort } from './failed-starts.js';

test('the admin key is shown once, at the first start that works, and a setting replaces it', async () => {
  const { env } = forThisTest(await createDatabase());
  const PORT = await takenPort();
  await expectOneLine(['serve'], { ...env, PORT }, `Port ${PORT} is in use.`);

  const server = await new ServerProcess({ ...env, HEADTABLE_ADMIN_KEY: '' }).start();
  await server.process.prints(/\/desk\n/);
  expect(server.process.stdout).toContain(`${server.url}/docs`);
  const admin = server.admin.withKey(server.process.stdout.match(/ht_\S+/)[0]);
  await server.process.signal('SIGTERM');

  await server.start();
  expect(server.process.stdout).not.toContain('ht_');
  expect(await admin.get('/v1/me')).toMatchObject({ role: 'admin' });
  await server.process.signal('SIGINT');

  server.env.HEADTABLE_ADMIN_KEY = 'a-new-one';
  await server.start();
  expect((await admin.try.get('/v1/me')).status).toBe(401);
  expect((await admin.withKey('a-new-one').try.get('/v1/me')).status).toBe(200);
});

test('a database from a newer version is refused by every command', async () => {
  const { env } = forThisTest(await createDatabase());
  await (await new ServerProcess(env).start()).process.signal('SIGTERM');
  const database = await openDatabase(readSettings(env));
  await database.pool
    .query(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
                               VALUES ('later', 'later', '9999_later', now())`);
  await database.close();

  for (const args of [['serve'], ['rebuild'], ['backup', 'club.backup']])
    await expectOneLine(args, env, 'written by a newer version of Headtable');
});
