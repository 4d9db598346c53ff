import { existsSync, mkdirSync, readdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, jest, test } from '@jest/globals';
import { checkBackup } from '../../src/operations/restore.js';
import { applyMigrations, shippedMigrations } from '../../src/platform/database/migrate.js';
import { openDatabase } from '../../src/platform/database/open-database.js';
import { inTransaction } from '../../src/platform/database/sql.js';
import { readSettings } from '../../src/platform/settings.js';
import { mailedClub } from '../notifications/mail/mailed-club.js';
import { Api } from '../support/api.js';
import { TestClock } from '../support/clock.js';
import { createDatabase, createEmbedded } from '../support/database.js';
import { eventually, until } from '../support/eventually.js';
import { forThisTest, headtableHere, scratchFolder } from '../support/headtable-process.js';
import { importOnce } from '../support/import-once.js';
import { Mailbox } from '../support/mailbox.js';
import { serverOn } from './own-postgres.js';

const { default: fs } = await importOnce('node:fs');
const mailbox = await new Mailbox().open();
afterAll(() => mailbox.close());

const HOUR = 3_600_000;

describe('the embedded database', () => {
  const RELEASED = shippedMigrations().slice(0, 9);

  async function fromLastRelease() {
    const { env } = forThisTest(createEmbedded());
    const database = await openDatabase(readSettings(env));
    await inTransaction(database.pool, (sql) => applyMigrations(sql, RELEASED));
    await database.close();
    // The tests' servers take no backups, and an empty setting is the default.
    const folder = join(env.HEADTABLE_DATA_DIR, 'backups');
    return { env: { ...env, HEADTABLE_BACKUPS_KEPT: '' }, folder };
  }

  test('is backed up beside its data each day, and is not migrated without a backup', async () => {
    const { env, folder } = await fromLastRelease();
    const before = `headtable-2027-01-01-before-${shippedMigrations()[9].name}.backup`;
    mkdirSync(join(folder, before), { recursive: true });
    await expect(serverOn(env, new TestClock())).rejects.toThrow(/not upgraded.* Cannot write/);

    rmdirSync(join(folder, before));
    await serverOn(env, new TestClock());
    await eventually(() =>
      expect(readdirSync(folder).sort()).toEqual([before, 'headtable-2027-01-01.backup']),
    );
    expect((await checkBackup(join(folder, before))).migrations).toEqual(RELEASED);
  });

  test('is not backed up if none are to be kept, and fails its health check while no file can grow', async () => {
    const { env, folder } = await fromLastRelease();
    const { admin } = await serverOn({ ...env, HEADTABLE_BACKUPS_KEPT: '0' });
    const health = async () => (await admin.try.get('/health')).status;
    expect([existsSync(folder), await health()]).toEqual([false, 200]);

    const { writeSync } = fs;
    const disk = jest.spyOn(fs, 'writeSync').mockImplementation((file, ...rest) => {
      const [, , length, position] = rest as number[];
      if (position + length > fs.fstatSync(file).size)
        throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
      return writeSync(file, ...rest);
    });
    forThisTest({ remove: () => disk.mockRestore() });
    await until(async () => (await health()) === 503);
    expect(await health()).toBe(503);
    disk.mockRestore();
    expect(await health()).toBe(200);
  });
});

test('a restore repeats no reminder, leaves no mail stuck, and never lowers a SEQUENCE', async () => {
  // A restore goes by the database's own time, so the backup is taken four days ago.
  const now = Math.floor(Date.now() / 1000) * 1000;
  const clock = new TestClock(new Date(now - 96 * HOUR).toISOString());
  const start = (env) => serverOn({ ...env, ...mailbox.env() }, clock);
  const old = await start(forThisTest(await createDatabase()).env);
  const startsAt = new Date(now + 48 * HOUR).toISOString();
  const year = new Date(now).getUTCFullYear();
  const season = {
    reminders: [72, 24],
    startsOn: `${year - 1}-01-01`,
    endsOn: `${year + 1}-12-31`,
  };
  const { api, club, ids, path, mail } = await mailedClub(old, mailbox, season, { startsAt });
  const sequenceAt = async (server) => {
    const { text } = await new Api(server, api.key).try.get(`${club.path}/calendar.ics`);
    return Number(/SEQUENCE:(\d+)/.exec(text)[1]);
  };

  mailbox.hangs = true;
  await api.post(`${club.path}/invitations`, { playerIds: [ids.Ana, ids.Bea] });
  await eventually(async () => expect(await mail('sending')).toHaveLength(1));
  const file = join(scratchFolder(), 'club.backup');
  const download = await fetch(`${old.url}/v1/admin/backup`, {
    headers: { authorization: `Bearer ${old.admin.key}` },
  });
  writeFileSync(file, Buffer.from(await download.arrayBuffer()));
  for (const title of ['Hats', 'Scarves']) await api.patch(path, { title });
  const seen = await sequenceAt(old);
  await old.stop();
  mailbox.hangs = false;

  const { env } = forThisTest(await createDatabase());
  expect(await headtableHere(['restore', file], env)).toMatchObject({ code: 0 });
  clock.set(new Date(now).toISOString());
  const restored = await start(env);
  const hers = new Api(restored, api.key);
  const mailOnceIdle = async () => {
    const due = { runAt: { lte: clock.now() } };
    await until(async () => (await restored.prisma.job.count({ where: due })) === 0);
    return (await hers.all(`${club.path}/mail`)).map(({ kind, status }) => `${kind} ${status}`);
  };
  expect(await sequenceAt(restored)).toBeGreaterThan(seen);
  expect(await mailOnceIdle()).toEqual(Array(2).fill('invitation failed'));

  await hers.post(`${club.path}/mail/retry`);
  clock.advance(24 * 3600);
  expect((await mailOnceIdle()).sort()).toEqual([
    ...Array(2).fill('invitation sent'),
    ...Array(3).fill('reminder sent'),
  ]);
});
