import { afterAll, beforeAll } from '@jest/globals';
import { Prisma } from '../../src/platform/database/prisma.js';
import { EventStore } from '../../src/platform/event-store/event-store.js';
import { readSettings } from '../../src/platform/settings.js';
import { type Server, startServer } from '../../src/server.js';
import { ADMIN_KEY, Api, contractOf } from './api.js';
import type { Contract } from './contract.js';
import { type TestDatabase, createQuickDatabase } from './database.js';
import { importOnce } from './import-once.js';

const keptServer = await importOnce('test/support/kept-server.js');

const FOR_TESTS = {
  PORT: '0',
  HEADTABLE_ADMIN_KEY: ADMIN_KEY,
  HEADTABLE_RATE_LIMIT: '0',
  HEADTABLE_BACKUPS_KEPT: '0',
  HEADTABLE_LOG_LEVEL: 'error',
};

/** The whole built server in this process, on a free port and a real Postgres. */
export class TestServer {
  url: string;
  contract: Contract;
  readonly admin = new Api(this, ADMIN_KEY);
  /** The streams that other files left on a shared server. */
  othersStreams: string[] = [];
  private running: Server;

  /** Without a database in `env`, it uses an embedded one in memory. */
  async start(env: Record<string, string> = {}, clock?) {
    const settings = readSettings({ ...FOR_TESTS, ...env });
    return this.use(
      await startServer({ ...settings, dataDir: env.HEADTABLE_DATA_DIR ?? null }, clock),
    );
  }

  async use(running: Server) {
    this.running = running;
    this.url = this.running.url;
    this.contract ??= await contractOf(this.url);
    return this;
  }

  stop() {
    return this.running.stop();
  }

  get app() {
    return this.running.app;
  }

  /** For looking at what is stored, where the API rightly will not show it. */
  get prisma(): Prisma {
    return this.app.get(Prisma);
  }

  /** How the projections of one stream, or of all this file's, differ from a replay of the events. */
  async differences(id?: string) {
    const found = [];
    for (const stream of await this.prisma.stream.findMany({
      where: { id: id ?? { notIn: this.othersStreams } },
    })) {
      found.push(...(await this.app.get(EventStore).audit(stream, { mend: false })));
    }
    return found;
  }
}

/** The server that a worker's files share, for tests that look no further than their own clubs. */
export function useSharedServer() {
  const server = new TestServer();
  const start = async () => {
    const env = { ...FOR_TESTS, ...(await createQuickDatabase()).env };
    return { env, server: await startServer(readSettings(env)) };
  };
  beforeAll(async () => {
    await server.use(await keptServer.take(start));
    server.othersStreams = (await server.prisma.stream.findMany()).map(({ id }) => id);
  });
  return server;
}

/** One server for all the tests of a file. Each test makes its own club. */
export function useServer(env: Record<string, string> = {}, clock?) {
  const server = new TestServer();
  let database: TestDatabase;
  beforeAll(async () => {
    database = await createQuickDatabase();
    await server.start({ ...database.env, ...env }, clock);
  });
  afterAll(async () => {
    await server.stop();
    await database.remove();
  });
  return server;
}
