import { afterAll, beforeAll } from '@jest/globals';
import type { Prisma } from '../../src/platform/database/prisma.js';
import type { Server } from '../../src/server.js';
import { ADMIN_KEY, Api, contractOf } from './api.js';
import type { Contract } from './contract.js';
import { type TestDatabase, createDatabase } from './database.js';
import { importOnce } from './import-once.js';

const { startServer } = await importOnce('dist/server.js');
const { readSettings } = await importOnce('dist/platform/settings.js');
const { ModulesContainer } = await importOnce('@nestjs/core');
const keptServer = await importOnce('test/support/kept-server.js');
const Built = {
  ...(await importOnce('dist/platform/database/prisma.js')),
  ...(await importOnce('dist/platform/event-store/event-store.js')),
};

const FOR_TESTS = {
  PORT: '0',
  HEADTABLE_ADMIN_KEY: ADMIN_KEY,
  HEADTABLE_RATE_LIMIT: '0',
  HEADTABLE_LOG_LEVEL: 'error',
};

/** A class that a test imports from src is a copy of the one in dist, so it is found by its name. */
function builtToken(app: Server['app'], wanted) {
  const modules = [...app.get(ModulesContainer).values()];
  const tokens = modules.flatMap(({ providers }) => [...providers.keys()]);
  return tokens.find(({ name }) => name && name === wanted.name) ?? wanted;
}

/** The whole built server in this process, on a free port and a real Postgres. */
export class TestServer {
  url: string;
  contract: Contract;
  readonly admin = new Api(this, ADMIN_KEY);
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
    const { app } = this.running;
    const get = (token) => app.get(builtToken(app, token));
    return new Proxy(app, { get: (_, property) => (property === 'get' ? get : app[property]) });
  }

  /** For looking at what is stored, where the API rightly will not show it. */
  get prisma(): Prisma {
    return this.running.app.get(Built.Prisma);
  }

  /** How the projections of one stream, or of all, differ from a replay of the events. */
  async differences(id?: string) {
    const found = [];
    for (const stream of await this.prisma.stream.findMany({ where: { id } })) {
      found.push(...(await this.running.app.get(Built.EventStore).audit(stream, { mend: false })));
    }
    return found;
  }
}

/** The server that a worker's files share, for tests that look no further than their own clubs. */
export function useSharedServer() {
  const server = new TestServer();
  const makeEnv = async () => ({ ...FOR_TESTS, ...(await createDatabase()).env });
  beforeAll(async () => server.use(await keptServer.take(makeEnv)));
  afterAll(() => keptServer.release());
  return server;
}

/** One server for all the tests of a file. Each test makes its own club. */
export function useServer(env: Record<string, string> = {}, clock?) {
  const server = new TestServer();
  let database: TestDatabase;
  beforeAll(async () => {
    database = await createDatabase();
    await server.start({ ...database.env, ...env }, clock);
  });
  afterAll(async () => {
    await server.stop();
    await database.remove();
  });
  return server;
}
