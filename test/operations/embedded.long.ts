import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { Database } from '../../src/platform/database/database.js';
import { FolderInUse, callHolder, lockFolder } from '../../src/platform/database/folder-lock.js';
import { foundClub } from '../support/club.js';
import { createEmbedded } from '../support/database.js';
import { until } from '../support/eventually.js';
import {
  DIST,
  NodeProcess,
  ServerProcess,
  forThisTest,
  headtable,
  scratchFolder,
} from '../support/headtable-process.js';
import { serverGlobals } from '../support/import-once.js';
import { TestServer } from '../support/server.js';
import { serverOn } from './own-postgres.js';

const script = (source: string) => new NodeProcess(['--input-type=module', '--eval', source]);

function claimant(folder: string) {
  return script(`
    import { lockFolder } from '${DIST}platform/database/folder-lock.js';
    console.log(await lockFolder(${JSON.stringify(folder)}).then(() => 'holds', () => 'refused'));
    setInterval(() => {}, 1000);`);
}

describe("the embedded database's folder", () => {
  test('a second server on it is refused, and the first carries on', async () => {
    const { env } = forThisTest(createEmbedded());
    const server = await new ServerProcess(env).start();

    expect(await headtable(['serve'], { ...env, PORT: '0' })).toEqual({
      code: 1,
      stdout: '',
      stderr: `headtable: ${env.HEADTABLE_DATA_DIR} is in use by another Headtable (process ${server.process.child.pid}).\n`,
    });
    await foundClub(server);
  });

  test('of several processes that claim it from a killed holder, exactly one gets it', async () => {
    const folder = scratchFolder();
    const killed = claimant(folder);
    await killed.prints(/holds/);
    await killed.signal('SIGKILL');

    const rivals = Array.from({ length: 5 }, () => claimant(folder));
    const outcomes = await Promise.all(rivals.map(async (one) => (await one.prints(/\w+/))[0]));
    expect(outcomes.filter((outcome) => outcome === 'holds')).toHaveLength(1);
    expect(readdirSync(folder)).toHaveLength(1);
  });

  test('a holder is respected even if it has the same process id, as in another container', async () => {
    const folder = scratchFolder();
    const claims = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
    const held = claims.filter((claim) => claim.status === 'fulfilled');
    expect(held).toHaveLength(1);

    await held[0].value.release();
    await (await lockFolder(folder)).release();
  });

  test('a lock from before a reboot is cleared, even if a living process now has its id', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, `${process.ppid}-0123456789ab.lock`), '');
    await (await lockFolder(folder)).release();
    expect(readdirSync(folder)).toEqual([]);
  });

  test("it can be locked however long its path is, and its neighbour's lock is another", async () => {
    const deep = join(scratchFolder(), 'a long way down '.repeat(10));
    const [one, other] = [join(deep, 'one'), join(deep, 'other')];
    for (const folder of [one, other]) mkdirSync(folder, { recursive: true });

    const lock = await lockFolder(one);
    await expect(lockFolder(one)).rejects.toThrow(FolderInUse);
    expect(await callHolder(other)).toBeNull();
    await lock.release();
  });

  test('a first start that was killed half way does no harm to the next', async () => {
    const folder = scratchFolder();
    const first = script(`
      import { openEmbedded } from '${DIST}platform/database/embedded.js';
      await openEmbedded(${JSON.stringify(folder)});`);
    await until(() => existsSync(join(folder, 'pgdata.unfinished', 'base')));
    await first.signal('SIGKILL');

    const server = await new ServerProcess({ HEADTABLE_DATA_DIR: folder }).start();
    expect((await foundClub(server)).id).toBeDefined();
  });
});

describe('the embedded database', () => {
  test('every commit reaches the disk before it is answered', async () => {
    const { env } = forThisTest(createEmbedded());
    const committing = script(`
      import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      let syncs = 0;
      const { fsyncSync } = fs;
      fs.fsyncSync = (file) => { syncs++; fsyncSync(file); };
      syncBuiltinESMExports();

      const { openEmbedded } = await import('${DIST}platform/database/embedded.js');
      const database = await openEmbedded(${JSON.stringify(env.HEADTABLE_DATA_DIR)});
      await database.pool.query('CREATE TABLE rolls (number int)');
      let synced = 0;
      for (let number = 0; number < 50; number++) {
        const before = syncs;
        await database.pool.query('INSERT INTO rolls VALUES ($1)', [number]);
        if (syncs > before) synced++;
      }
      await database.close();
      console.log(String(synced));`);
    await committing.ended;
    expect([committing.stdout, committing.stderr]).toEqual(['50\n', '']);
  });

  test('it checkpoints and opens again where only writable files can be synced, as on Windows', async () => {
    const folder = JSON.stringify(forThisTest(createEmbedded()).env.HEADTABLE_DATA_DIR);
    const run = script(`
      import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { fsyncSync, openSync } = fs;
      const readOnly = new Set();
      fs.openSync = (path, flags, mode) => {
        const file = openSync(path, flags, mode);
        readOnly[(flags & 3) === 0 ? 'add' : 'delete'](file);
        return file;
      };
      fs.fsyncSync = (file) => {
        if (readOnly.has(file)) throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
        fsyncSync(file);
      };
      syncBuiltinESMExports();

      const { openEmbedded } = await import('${DIST}platform/database/embedded.js');
      const first = await openEmbedded(${folder});
      await first.pool.query('CREATE TABLE kept AS SELECT 7 AS roll');
      await first.pool.query('CHECKPOINT');
      await first.close();
      const second = await openEmbedded(${folder});
      console.log(String((await second.pool.query('TABLE kept')).rows[0].roll));
      await second.close();`);
    await run.ended;
    expect([run.stdout, run.stderr]).toEqual(['7\n', '']);
  });

  test('when its log meets a full disk it exits with the cause, and opens whole once there is room', async () => {
    const { env } = forThisTest(createEmbedded());
    const run = script(`
      import fs from 'node:fs';
      const { openEmbedded } = await import('${DIST}platform/database/embedded.js');
      const { pool } = await openEmbedded(${JSON.stringify(env.HEADTABLE_DATA_DIR)});
      await pool.query('CREATE TABLE kept AS SELECT 7 AS roll');
      const { writeSync } = fs;
      fs.writeSync = (file, ...rest) => {
        if (file > 2) throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
        return writeSync(file, ...rest);
      };
      await pool.query('INSERT INTO kept VALUES (8)').catch(() => pool.query('SELECT 1'));`);
    expect(await run.ended).toBe(1);
    expect(run.stderr).toMatch(/^headtable: The database in .* No space left on device\..*\n$/);

    const { pool } = (await serverOn(env)).app.get(Database);
    expect((await pool.query('TABLE kept')).rows).toEqual([{ roll: 7 }]);
  });

  test('is Postgres 19, as another would open no folder that exists, and refuses the files of any other', async () => {
    const { env } = forThisTest(createEmbedded());
    const server = await serverOn(env);
    const { rows } = await server.app.get(Database).pool.query('SHOW server_version');
    expect(rows[0].server_version).toMatch(/^19\b/);
    await server.stop();

    writeFileSync(join(env.HEADTABLE_DATA_DIR, 'pgdata', 'PG_VERSION'), '17\n');
    await expect(serverOn(env)).rejects.toThrow(/^[^\n]+ files of Postgres 17, .* Postgres 19\./);
  });

  test('each minute it is vacuumed, analysed and checkpointed', async () => {
    const intervals = jest.spyOn(serverGlobals, 'setInterval');
    const server = await new TestServer().start(forThisTest(createEmbedded()).env);
    forThisTest({ remove: () => server.stop() });
    const [aMinutePasses] = intervals.mock.calls.find(([, ms]) => ms === 60_000);
    intervals.mockRestore();

    const { pool } = server.app.get(Database);
    const measure = async () => {
      const { rows } = await pool.query(`
        SELECT pg_relation_size('players')::int AS bytes, checkpoint_lsn::text AS checkpoint,
          EXISTS (SELECT FROM pg_stats WHERE tablename = 'players') AS analysed
        FROM pg_control_checkpoint()`);
      return rows[0];
    };
    const club = await foundClub(server);
    await pool.query(
      `INSERT INTO players (id, club_id) SELECT gen_random_uuid(), $1 FROM generate_series(1, 1000)`,
      [club.id],
    );
    await pool.query(`DELETE FROM players WHERE ctid >= '(1,0)'`);
    const before = await measure();

    aMinutePasses();
    await until(async () => (await measure()).checkpoint !== before.checkpoint);
    expect(before.bytes).toBeGreaterThan(8192);
    expect(await measure()).toMatchObject({ bytes: 8192, analysed: true });
  });
});
