import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { Pruning } from '../../src/operations/pruning.js';
import { checkBackup } from '../../src/operations/restore.js';
import { Database } from '../../src/platform/database/database.js';
import { openNight, startNight } from '../support/bunko-night.js';
import { TestClock } from '../support/clock.js';
import { foundClub } from '../support/club.js';
import { createDatabase } from '../support/database.js';
import { follow } from '../support/feed.js';
import { until } from '../support/eventually.js';
import { ServerProcess, forThisTest, scratchFolder } from '../support/headtable-process.js';
import { serverGlobals } from '../support/import-once.js';
import { useServer } from '../support/server.js';
import { serverOn } from './own-postgres.js';

const server = useServer();

test('the metrics count requests by route, and name no club, night or key', async () => {
  const night = await openNight(server, { people: 4 });
  await night.roll(1, ['one', 'miss']);
  const feed = await follow(night.api, `${night.path}/live`);
  const { text, type } = await server.admin.try.get('/v1/admin/metrics');
  feed.close();

  expect(type).toBe('text/plain');
  expect(text).toContain(
    'headtable_http_request_duration_seconds_count{method="POST",route="/v1/nights/:night/rounds/:round/tables/:table/rolls",status="201"} 2\n',
  );
  expect(text).toContain('headtable_open_feeds 1\n');
  expect(text).toContain(`zone_rules="${process.versions.tz}"`);
  expect(text).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(text).not.toMatch(/[0-9a-f]{8}-[0-9a-f]{4}-/);
});

test('idle feeds share one query, which finds an event that nobody announced', async () => {
  const nights = [await openNight(server, { people: 4 })];
  const [{ club, seasonId, players }] = nights;
  while (nights.length < 4) nights.push(await startNight(club, seasonId, players));
  const { pool } = server.app.get(Database);
  const queries = jest.spyOn(pool, 'query');
  const named = (name: string) => queries.mock.calls.filter(([query]) => query.name === name);
  const feeds = await Promise.all(nights.map(({ path }) => follow(club.api, `${path}/live`)));
  await until(() => named('stream-versions').length > 0 && named('read-events').length >= 4);
  queries.mockClear();

  await pool.query(
    `WITH grown AS (UPDATE streams SET version = version + 1 WHERE id = $1 RETURNING *)
     INSERT INTO events SELECT id, kind, version, 'NightFinished', 1, '{}', NULL, now() FROM grown`,
    [nights[1].id],
  );
  await until(() => feeds[1].events.length > 0);
  const read = new Set(named('read-events').map(([{ values }]) => values[0]));
  queries.mockRestore();
  for (const feed of feeds) feed.close();
  expect([...read]).toEqual([nights[1].id]);
});

test("the ids of past writes are pruned by age, and a club's flood pushes out only its own", async () => {
  const [quiet, busy] = [await foundClub(server), await foundClub(server)];
  const [old, recent] = [crypto.randomUUID(), crypto.randomUUID()];
  for (const id of [old, recent]) await quiet.addPlayer({ id });
  const { pool } = server.app.get(Database);
  await pool.query(`UPDATE attempts SET at = at - interval '401 days' WHERE id = $1`, [old]);
  await pool.query(
    `INSERT INTO attempts (id, digest, owner_id) SELECT gen_random_uuid(), '', $1 FROM generate_series(1, 102500)`,
    [busy.id],
  );

  await server.app.get(Pruning).prune();
  const { idempotencyKey } = server.prisma;
  expect(await idempotencyKey.findMany({ where: { ownerId: quiet.id } })).toMatchObject([
    { id: recent },
  ]);
  expect(await idempotencyKey.count({ where: { ownerId: busy.id } })).toBe(100_000);
});

describe('daily backups', () => {
  test('one is taken for each day, the oldest go, and other files stay', async () => {
    const folder = scratchFolder();
    const left = [
      'headtable-2026-12-28-before-0002_jobs.backup',
      'headtable-2026-12-29.backup',
      'headtable-2026-12-30.backup',
      'headtable-2026-12-31.backup.0123abcd.unfinished',
    ];
    for (const name of [...left, 'before-the-upgrade.backup'])
      writeFileSync(join(folder, name), '');
    const clock = new TestClock('2027-01-01T12:00:00Z');
    const { env } = forThisTest(await createDatabase());
    const intervals = jest.spyOn(serverGlobals, 'setInterval');
    const own = await serverOn(
      { ...env, HEADTABLE_BACKUP_DIR: folder, HEADTABLE_BACKUPS_KEPT: '2' },
      clock,
    );
    const [look] = intervals.mock.calls.find(([, ms]) => ms === 900_000);
    intervals.mockRestore();
    const holds = (...days: string[]) =>
      readdirSync(folder).sort().join() ===
      ['before-the-upgrade.backup', ...days.map((day) => `headtable-${day}.backup`)].join();
    await until(() => holds('2026-12-30', '2027-01-01'));
    const first = join(folder, 'headtable-2027-01-01.backup');
    const { mtimeMs } = statSync(first);

    await foundClub(own);
    look();
    await own.admin.get('/health');
    clock.advance(86_400);
    look();
    await until(() => holds('2027-01-01', '2027-01-02'));
    expect(statSync(first).mtimeMs).toBe(mtimeMs);
    const second = await checkBackup(join(folder, 'headtable-2027-01-02.backup'));
    expect(second.rows).toBeGreaterThan((await checkBackup(first)).rows);
  });

  test('a folder that cannot be one stops the start', async () => {
    const file = join(scratchFolder(), 'a file');
    writeFileSync(file, '');
    const { env } = forThisTest(await createDatabase());
    await expect(
      serverOn({ ...env, HEADTABLE_BACKUP_DIR: file, HEADTABLE_BACKUPS_KEPT: '' }),
    ).rejects.toThrow('Check HEADTABLE_BACKUP_DIR');
  });
});

test('the log has lines for the start, a backup and the stop', async () => {
  const { env } = forThisTest(await createDatabase());
  const own = await new ServerProcess({ ...env, HEADTABLE_BACKUP_DIR: scratchFolder() }).start();
  await until(() => own.log.length >= 2);
  expect(await own.process.signal('SIGTERM')).toBe(0);
  expect(own.log.filter(({ msg }) => msg !== 'backed up')).toMatchObject([
    { msg: 'started', url: own.url, zoneRules: process.versions.tz },
    { msg: 'stopping' },
    { msg: 'stopped' },
  ]);
  expect(own.log).toContainEqual(
    expect.objectContaining({ msg: 'backed up', file: expect.any(String) }),
  );
});
