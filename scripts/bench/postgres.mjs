import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  return port;
}

/** A throw-away Postgres server with its stock settings, which include fsync. */
export async function startPostgres() {
  const bin = execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  const folder = mkdtempSync(join(tmpdir(), 'headtable-bench-'));
  const data = join(folder, 'data');
  const port = await freePort();

  // Postgres will not run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) execFileSync('chown', ['postgres', folder]);
  const command = (program, ...args) => {
    const [file, ...rest] = [
      ...(isRoot ? ['runuser', '-u', 'postgres', '--'] : []),
      join(bin, program),
      ...args,
    ];
    return [file, rest, { cwd: folder }];
  };
  const run = (...words) => promisify(execFile)(...command(...words));
  const options = `-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=on -p ${port}`;
  const start = () =>
    run('pg_ctl', '-D', data, '-l', join(folder, 'log'), '-o', options, '-w', 'start');
  const crash = ['pg_ctl', '-D', data, '-m', 'immediate', 'stop'];
  await run('initdb', '-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C');
  await start();

  const urlOf = (name) => `postgres://postgres@127.0.0.1:${port}/${name}`;
  const sql = (url, statement) =>
    execFileSync(join(bin, 'psql'), [url, '-qAtc', statement], { encoding: 'utf8' }).trim();
  sql(urlOf('postgres'), 'CREATE TABLE ceiling (id bigserial PRIMARY KEY, value int NOT NULL)');
  const script = join(folder, 'insert.sql');
  writeFileSync(script, 'INSERT INTO ceiling (value) VALUES (1);');

  return {
    version: sql(urlOf('postgres'), 'SHOW server_version'),
    sql,
    createDatabase(name) {
      sql(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    /** One-row inserts a second, straight to the database. */
    async ceiling(clients, seconds) {
      const args = [
        '-n',
        '-M',
        'prepared',
        '-c',
        clients,
        '-j',
        2,
        '-T',
        seconds,
        '-f',
        script,
        urlOf('postgres'),
      ];
      const { stdout } = await promisify(execFile)(join(bin, 'pgbench'), args.map(String));
      return Number(/tps = ([\d.]+)/.exec(stdout)[1]);
    },
    async crashAndRecover() {
      await run(...crash);
      await start();
    },
    /** Copies the cluster as it is now. Gives a way to put that copy in its place, as a failover does. */
    async laggingStandby() {
      const copy = join(folder, 'standby');
      await run('pg_basebackup', '-d', urlOf('postgres'), '-D', copy, '-c', 'fast', '--no-sync');
      return async () => {
        await run(...crash);
        rmSync(data, { recursive: true });
        renameSync(copy, data);
        await start();
      };
    },
    stop() {
      spawnSync(...command(...crash));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
