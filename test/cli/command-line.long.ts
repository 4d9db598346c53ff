import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { openDatabase } from '../../src/platform/database/open-database.js';
import { readSettings } from '../../src/platform/settings.js';
import { createDatabase } from '../support/database.js';
import {
  ServerProcess,
  forThisTest,
  headtable,
  scratchFolder,
} from '../support/headtable-process.js';

async function expectOneLine(args: string[], env: Record<string, string>, words: string) {
  const { code, stdout, stderr } = await headtable(args, { PORT: '0', ...env });
  expect({ code, stdout, stderr }).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^headtable: [^\n]+\n$/),
  });
  expect(stderr).toContain(words);
  return stderr;
}

/** A port of the test's own, where whoever calls is hung up on. */
async function takenPort() {
  const squatter = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  forThisTest({ remove: () => squatter.close() });
  await once(squatter, 'listening');
  return String((squatter.address() as AddressInfo).port);
}

describe('the command line', () => {
  test('--help lists every command, and --version gives the version', async () => {
    const help = await headtable(['--help']);
    expect(help.code).toBe(0);
    for (const command of ['serve', 'demo', 'verify', 'rebuild', 'backup', 'restore'])
      expect(help.stdout).toMatch(new RegExp(`^  ${command} `, 'm'));

    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await headtable(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  test.each([
    [['juggle'], {}, "unknown command 'juggle'"],
    [['backup'], {}, "missing required argument 'file'"],
    [['demo', '--pace', 'brisk'], {}, 'Give a number of milliseconds'],
    [['serve'], { PORT: 'eighty' }, 'PORT must be a whole number from 0 to 65535, not "eighty".'],
    [['verify'], {}, 'There is no database in ./headtable-data'],
  ])('%j with %j gets one clear line', async (args, env, words) => {
    await expectOneLine(args, env, words);
  });

  test('a data folder that cannot be one gets one clear line', async () => {
    const file = join(scratchFolder(), 'a file');
    writeFileSync(file, '');
    await expectOneLine(['serve'], { HEADTABLE_DATA_DIR: file }, 'Check HEADTABLE_DATA_DIR');
  });

  test('a database that does not answer gets one clear line, without its password', async () => {
    const DATABASE_URL = `postgres://club:sesame@127.0.0.1:${await takenPort()}/club`;
    const line = await expectOneLine(['serve'], { DATABASE_URL }, 'Cannot use the database');
    expect(line).not.toContain('sesame');
  });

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
});
