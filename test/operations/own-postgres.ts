import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { forThisTest, scratchFolder } from '../support/headtable-process.js';
import { TestServer } from '../support/server.js';

/** Postgres will not run as root. */
const AS_OWNER = process.getuid() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];

function run(program: string, ...args: string[]) {
  const bin = execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  const [command, ...rest] = [...AS_OWNER, join(bin, program), ...args];
  return promisify(execFile)(command, rest, { cwd: '/' });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A Postgres server that the test may crash, as no other test uses it. */
export async function ownPostgres() {
  const folder = scratchFolder();
  if (AS_OWNER.length > 0) execFileSync('chown', ['postgres', folder]);
  const data = join(folder, 'data');
  const port = await freePort();
  const options = `-c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder} -p ${port}`;

  const start = () =>
    run('pg_ctl', '-D', data, '-l', `${folder}/log`, '-w', '-o', options, 'start');
  /** Ends every process at once, without a checkpoint, so that the next start has to recover. */
  const crash = () => run('pg_ctl', '-D', data, '-m', 'immediate', 'stop');

  await run('initdb', '-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  await start();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;

  /** Copies the database as it is now. Gives a way to put that copy in its place, as a failover does. */
  const laggingStandby = async () => {
    const copy = join(folder, 'standby');
    await run('pg_basebackup', '-d', url, '-D', copy, '--checkpoint=fast', '--no-sync');
    return async () => {
      await crash();
      rmSync(data, { recursive: true });
      renameSync(copy, data);
      await start();
    };
  };
  const remove = () => crash().catch(() => undefined);
  return forThisTest({ url, port, folder, data, start, crash, laggingStandby, remove });
}

/** The network between Headtable and its database, which can fail in ways that Postgres cannot. */
export class Cable {
  url: string;
  /** Looks at what Headtable sends, before it is passed on. */
  tap: (text: string, headtable: Socket) => void = () => undefined;
  /** Changes what Headtable sends, as a pooler that drops options does. It must keep the length. */
  rewrite = (text: string) => text;
  private hung = false;
  private readonly sockets = new Set<Socket>();
  private readonly dead = new Set<Socket>();
  private readonly server = createServer((socket) => this.join(socket));

  constructor(private readonly database: URL) {}

  static async to(url: string) {
    const cable = forThisTest(new Cable(new URL(url)));
    await once(cable.server.listen(0, '127.0.0.1'), 'listening');
    const through = new URL(url);
    through.host = `127.0.0.1:${(cable.server.address() as AddressInfo).port}`;
    cable.url = through.href;
    return cable;
  }

  /** Every connection, old or new, stays open and never carries another byte. */
  hang() {
    this.hung = true;
    for (const socket of this.sockets) this.dead.add(socket);
  }

  /** Only for new connections. */
  mend() {
    this.hung = false;
  }

  remove() {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private join(headtable: Socket) {
    const postgres = connect(Number(this.database.port || 5432), this.database.hostname);
    headtable.on('data', (bytes) => this.tap(bytes.toString('latin1'), headtable));
    for (const [from, to] of [
      [headtable, postgres],
      [postgres, headtable],
    ]) {
      this.sockets.add(from.setNoDelay());
      if (this.hung) this.dead.add(from);
      from.on('data', (bytes) => {
        if (from.destroyed || this.dead.has(from)) return;
        to.write(from === headtable ? this.rewrite(bytes.toString('latin1')) : bytes, 'latin1');
      });
      from.on('error', () => undefined).on('close', () => to.destroy());
    }
  }
}

export async function query(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** A server in this process, which stops when the test ends. */
export async function serverOn(env: Record<string, string>, clock?) {
  const server = await new TestServer().start(env, clock);
  forThisTest({ remove: () => server.stop() });
  return server;
}
