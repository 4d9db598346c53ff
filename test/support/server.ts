import { afterAll, beforeAll } from '@jest/globals';
import { Prisma } from '../../src/platform/database/prisma.js';
import { EventStore } from '../../src/platform/event-store/event-store.js';
import { readSettings } from '../../src/platform/settings.js';
import { type Server, startServer } from '../../src/server.js';
import { ADMIN_KEY, Api } from './api.js';
import { Contract } from './contract.js';
import { type TestDatabase, createDatabase } from './database.js';

/** The whole server in this process, on a free port and a real Postgres. */
export class TestServer {
  url: string;
  contract: Contract;
  readonly admin = new Api(this, ADMIN_KEY);
  private running: Server;

  /** Without a database in `env`, it uses an embedded one in memory. */
  async start(env: Record<string, string> = {}) {
    const settings = readSettings({
      PORT: '0',
      HEADTABLE_ADMIN_KEY: ADMIN_KEY,
      HEADTABLE_RATE_LIMIT: '0',
      HEADTABLE_LOG_LEVEL: 'error',
      ...env,
    });
    this.running = await startServer({ ...settings, dataDir: env.HEADTABLE_DATA_DIR ?? null });
    this.url = this.running.url;
    this.contract ??= await Contract.of(this.url);
    return this;
  }

  stop() {
    return this.running.stop();
  }

  get app() {
    return this.running.app;
  }

  /** For looking at what is stored, where the API rightly will not show it. */
  get prisma() {
    return this.app.get(Prisma);
  }

  /** How the projections of one stream, or of all, differ from a replay of the events. */
  async differences(id?: string) {
    const found = [];
    for (const stream of await this.prisma.stream.findMany({ where: { id } })) {
      found.push(...(await this.app.get(EventStore).audit(stream, { mend: false })));
    }
    return found;
  }
}

/** One server for all the tests of a file. Each test makes its own club. */
export function useServer(env: Record<string, string> = {}) {
  const server = new TestServer();
  let database: TestDatabase;
  beforeAll(async () => {
    database = await createDatabase();
    await server.start({ ...database.env, ...env });
  });
  afterAll(async () => {
    await server.stop();
    await database.remove();
  });
  return server;
}
