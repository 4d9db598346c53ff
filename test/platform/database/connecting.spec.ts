import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Database } from '../../../src/platform/database/database.js';
import { applyMigrations, shippedMigrations } from '../../../src/platform/database/migrate.js';
import { connectToServer } from '../../../src/platform/database/postgres-server.js';
import { prepareToWrite } from '../../../src/platform/database/requirements.js';
import { inTransaction } from '../../../src/platform/database/sql.js';
import { Cable, ownPostgres, query, serverOn } from '../../operations/own-postgres.js';
import { openNight } from '../../support/bunko-night.js';
import { describeOnPostgresServer } from '../../support/database.js';
import { until } from '../../support/eventually.js';
import { forThisTest } from '../../support/headtable-process.js';

async function open(url: string) {
  const database = await connectToServer(url, 20_000);
  forThisTest({ remove: () => database.close() });
  return database;
}

/** Both drivers take part: one sends the notice, and the other hears it. */
async function expectBothDriversToConnect(url: string) {
  const database = await open(url);
  const heard = [];
  await database.listen('test', (payload) => heard.push(payload));
  await database.pool.query(`NOTIFY test, 'hello'`);
  await until(() => heard.includes('hello'));
  return database;
}

describeOnPostgresServer('connecting to a Postgres server', () => {
  test('both drivers read every form of DATABASE_URL alike', async () => {
    const { url, port, folder, data, crash, start } = await ownPostgres();
    const [key, certificate] = [join(data, 'server.key'), join(data, 'server.crt')];
    execFileSync(
      'openssl',
      [
        ...'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=club'.split(' '),
        ...['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', certificate],
      ],
      { stdio: 'ignore' },
    );
    chownSync(key, statSync(data).uid, statSync(data).gid);
    chmodSync(key, 0o600);
    await query(url, `CREATE ROLE secure LOGIN PASSWORD 'a/b#c%'`);
    await query(url, 'CHECKPOINT');
    appendFileSync(join(data, 'postgresql.conf'), 'ssl = on\n');
    writeFileSync(
      join(data, 'pg_hba.conf'),
      'local all postgres trust\nhost all postgres 127.0.0.1/32 trust\nhostssl all secure 127.0.0.1/32 scram-sha-256\n',
    );
    await crash();
    await start();

    const secure = `postgres://secure:a%2Fb%23c%25@127.0.0.1:${port}/postgres`;
    for (const form of [
      `${url}?schema=public&pool_timeout=10&application_name=hall`,
      `${url}?sslmode=disable&options=-c%20work_mem%3D8MB`,
      `postgresql://postgres@/postgres?host=${folder}&port=${port}`,
      `postgres://postgres@${encodeURIComponent(folder)}:${port}/postgres`,
      `${secure}?sslmode=no-verify`,
      `${secure}?sslmode=require&uselibpqcompat=true`,
      `${secure}?sslmode=verify-full&sslrootcert=${certificate}`,
    ])
      await expectBothDriversToConnect(form);
    const { pool } = await expectBothDriversToConnect(`${url}?connection_limit=4`);
    expect(pool.options.max).toBe(4);

    for (const [form, cause] of [
      [`${secure}?sslmode=require`, /self.signed certificate/],
      [`${url}?sslrootcert=${folder}/missing`, /ENOENT/],
      [`${url}?connection_limit=many`, /connection_limit must be a whole number/],
    ] as const)
      await expect(open(form)).rejects.toThrow(cause);
  });

  test('the tables go in the schema that the role or the URL names, and an unfit database is refused', async () => {
    const { url, port } = await ownPostgres();
    const urlOf = (role: string, name = 'postgres') =>
      `postgres://${role}@127.0.0.1:${port}/${name}`;
    await query(
      url,
      'CREATE ROLE club LOGIN; CREATE SCHEMA AUTHORIZATION club; CREATE ROLE guest LOGIN',
    );
    for (const [DATABASE_URL, schema] of [
      [urlOf('club'), 'club'],
      [`${url}?schema=Game Night`, 'Game Night'],
    ]) {
      const server = await serverOn({ DATABASE_URL });
      const night = await openNight(server, { people: 4 });
      expect((await night.roll(1, ['one'])).tally.points.a).toBe(1);
      expect(server.app.get(Database).schema).toBe(schema);
      expect(await query(url, `SELECT FROM "${schema}".clubs`)).toHaveLength(1);
    }

    await expect(serverOn({ DATABASE_URL: urlOf('guest') })).rejects.toThrow(
      /^The role guest cannot create tables in the schema public\..*$/,
    );

    await query(url, `CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`);
    await query(url, 'CREATE DATABASE pooled');
    await query(url, `ALTER DATABASE pooled SET timezone = 'Europe/London'`);
    const pooler = await Cable.to(urlOf('postgres', 'pooled'));
    pooler.rewrite = (text) => text.replace('-c TimeZone=UTC', ' '.repeat(15));

    for (const [DATABASE_URL, fault] of [
      [urlOf('postgres', 'latin'), /^The database's encoding is LATIN1, not UTF-8.*$/],
      [pooler.url, /^The connection's time zone is Europe\/London, not UTC.*$/],
    ] as const) {
      await expect(serverOn({ DATABASE_URL })).rejects.toThrow(fault);

      // The last release made no such checks, and what it was using still opens.
      const database = await open(DATABASE_URL);
      await inTransaction(database.pool, (sql) =>
        applyMigrations(sql, shippedMigrations().slice(0, 1)),
      );
      await openNight(await serverOn({ DATABASE_URL }), { people: 4 });
      expect(await prepareToWrite(database)).toEqual([expect.stringMatching(fault)]);
    }
  });
});
