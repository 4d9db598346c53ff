import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { describe, expect, test } from '@jest/globals';
import { BACKUP, headerLine, line, pack } from '../../src/operations/backup-format.js';
import { backUp } from '../../src/operations/backup.js';
import { checkBackup, restore } from '../../src/operations/restore.js';
import { Database } from '../../src/platform/database/database.js';
import { migrate, shippedMigrations } from '../../src/platform/database/migrate.js';
import { openDatabase } from '../../src/platform/database/open-database.js';
import { sqlOn } from '../../src/platform/database/sql.js';
import { DISPOSABLE_TABLES, listTables } from '../../src/platform/database/tables.js';
import { readSettings } from '../../src/platform/settings.js';
import { openNight } from '../support/bunko-night.js';
import { createDatabase } from '../support/database.js';
import { until } from '../support/eventually.js';
import { furnishedClub } from '../support/furnished-club.js';
import { forThisTest, scratchFolder } from '../support/headtable-process.js';
import { useServer } from '../support/server.js';

const server = useServer();
const ours = () => server.app.get(Database);
const ignore = () => undefined;

async function emptyDatabase() {
  const { env } = forThisTest(await createDatabase());
  const database = await openDatabase(readSettings(env));
  forThisTest({ remove: () => database.close() });
  return database;
}

async function saved(bytes) {
  const file = join(scratchFolder(), 'club.backup');
  await pipeline(bytes, createWriteStream(file));
  return checkBackup(file);
}

/** Every row and every constraint, in a form that can be compared. */
async function contentsOf({ pool }: Database) {
  const sql = sqlOn(pool);
  const contents = {};
  for (const { name } of await listTables(sql)) {
    if (DISPOSABLE_TABLES.includes(name)) continue;
    const kept = name === 'jobs' ? 'restorable' : 'true';
    // A restore raises each night's revision.
    const row = name === 'nights' ? `to_jsonb(each) - 'revision' - 'revised_at'` : 'each';
    contents[name] = await sql(
      `SELECT md5((${row})::text) FROM ${name} AS each WHERE ${kept} ORDER BY 1`,
    );
  }
  const constraints = await sql(`SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint
                                 WHERE connamespace = 'public'::regnamespace ORDER BY 1, 2`);
  return { contents, constraints };
}

describe('a backup', () => {
  test('is of one moment, though its reader stalls while play goes on', async () => {
    const { night } = await furnishedClub(server);
    await night.roll(1, ['one']);
    await ours().pool.query(`UPDATE nights SET prizes = 'null' WHERE id = '${night.id}'`);
    // They come first in the file, and are more than the buffers on the way to the reader hold.
    await ours().pool.query(
      `INSERT INTO attempts SELECT gen_random_uuid(), $1 || md5(n::text)
                             FROM generate_series(1, 50000) AS n`,
      [randomBytes(8).toString('hex')],
    );
    const before = await contentsOf(ours());

    const bytes = backUp(ours());
    await once(bytes, 'readable');
    await night.roll(1, ['two', 'bunko']);
    await openNight(server);
    await ours().pool.query('DELETE FROM attempts');

    const copy = await emptyDatabase();
    expect(await restore(copy, await saved(bytes), ignore)).toEqual([]);
    expect(await contentsOf(copy)).toEqual(before);
  });

  test('that is abandoned leaves nothing behind in the database', async () => {
    const bytes = backUp(ours());
    await once(bytes, 'readable');
    bytes.destroy();
    const { pool } = ours();
    await until(async () => {
      const { rowCount } = await pool.query(`SELECT FROM pg_class WHERE relpersistence = 't'`);
      return rowCount === 0 && pool.idleCount === pool.totalCount;
    });
    expect((await server.admin.try.get('/health')).status).toBe(200);
  });

  test('can be downloaded by the admin', async () => {
    await openNight(server);
    const response = await fetch(`${server.url}/v1/admin/backup`, {
      headers: { authorization: `Bearer ${server.admin.key}` },
    });
    expect(response.headers.get('content-type')).toBe('application/gzip');
    const backup = await saved(response.body);
    const copy = await emptyDatabase();
    await restore(copy, backup, ignore);
    expect(await contentsOf(copy)).toEqual(await contentsOf(ours()));
  });

  test('brings back timed work, but no message that was waiting', async () => {
    await ours().pool.query(`
      INSERT INTO jobs (kind, key, lane, payload, restorable, run_at)
      VALUES ('a bell', '1', '1', '{}', true, '2199-01-01'), ('a mail', '1', '1', '{}', false, '2199-01-01')`);
    const copy = await emptyDatabase();
    await restore(copy, await saved(backUp(ours())), ignore);
    const { rows } = await copy.pool.query(`SELECT kind FROM jobs WHERE kind LIKE 'a %'`);
    expect(rows).toEqual([{ kind: 'a bell' }]);
  });

  test('is restored by a later version, whose migrations then change its rows', async () => {
    const { club } = await openNight(server, { club: { name: 'Elm Court' } });
    const script = `ALTER TABLE clubs RENAME name TO title; UPDATE clubs SET title = upper(title)`;
    const later = [...shippedMigrations(), { name: '9999_titles', checksum: 'x', script }];

    const copy = await emptyDatabase();
    await restore(copy, await saved(backUp(ours())), ignore, later);
    const { rows } = await copy.pool.query('SELECT title FROM clubs WHERE id = $1', [club.id]);
    expect(rows).toEqual([{ title: 'ELM COURT' }]);

    await expect(migrate(copy.pool)).rejects.toThrow(/database was written by a newer version/);
    await expect(saved(pack([headerLine(BACKUP, later)]))).rejects.toThrow(
      /backup was written by a newer version/,
    );
  });

  test('has tables that someone added by hand, and a restore says that it left them out', async () => {
    await ours().pool.query(`CREATE TABLE snacks AS SELECT 'pretzels' AS name`);
    const backup = await saved(backUp(ours()));
    await ours().pool.query('DROP TABLE snacks');
    expect(await restore(await emptyDatabase(), backup, ignore)).toEqual(['snacks']);
  });

  test('replaces the admin key of a server that was started but never used', async () => {
    const copy = await emptyDatabase();
    await migrate(copy.pool);
    await copy.pool.query(
      `INSERT INTO keys (id, hash, role) VALUES (gen_random_uuid(), 'x', 'admin')`,
    );
    await restore(copy, await saved(backUp(ours())), ignore);
    expect(await contentsOf(copy)).toEqual(await contentsOf(ours()));
  });

  test('that turns out to be bad half way through leaves the database empty', async () => {
    const copy = await emptyDatabase();
    const backup = await saved(backUp(ours()));
    writeFileSync(backup.file, 'overwritten meanwhile');
    await expect(restore(copy, backup, ignore)).rejects.toThrow(/not a Headtable backup/);

    const stray = [crypto.randomUUID(), crypto.randomUUID()];
    const heading = { table: 'players', columns: ['id', 'club_id'] };
    const clubless = await saved(
      pack([headerLine(BACKUP, shippedMigrations()), line(heading), line(stray)]),
    );
    await expect(restore(copy, clubless, ignore)).rejects.toThrow(/foreign key/);
    expect(await listTables(sqlOn(copy.pool))).toEqual([]);
  });
});
