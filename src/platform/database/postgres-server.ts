import type { Socket } from 'node:net';
import pg from 'pg';
import postgres from 'postgres';
import { SetupError } from '../settings.js';
import { type DatabaseUrl, readDatabaseUrl } from './database-url.js';
import type { Database } from './database.js';
import { quoted } from './tables.js';

const LOOKS_PER_TIMEOUT = 10;
const READ_ONLY = '25006';

/** A role may have been given a schema of its own after the tables were made in another. */
const FIND_SCHEMA = `SELECT coalesce(
  (SELECT nspname FROM pg_namespace JOIN pg_class ON relnamespace = pg_namespace.oid
   WHERE pg_class.oid = to_regclass('_prisma_migrations')),
  current_schema(), 'public')::text AS schema`;

// Without the lock timeout, Postgres would go on waiting after the watchdog had cut the connection.
// The identity changes with a restart, a failover, and a restore into a new database.
const BEGIN_SESSION = `SELECT set_config('search_path', $1, false),
  CASE WHEN current_setting('lock_timeout') = '0' THEN set_config('lock_timeout', $2, false) END,
  pg_postmaster_start_time() || ' ' || oid AS identity
  FROM pg_database WHERE datname = current_database()`;

/** The parts of the driver's client that show whether it is waiting. Its types leave them out. */
interface Connection extends pg.PoolClient {
  readonly readyForQuery: boolean;
  readonly connection: pg.Connection & { readonly stream: Socket };
}

// An unheard error from a dying connection would end the process. The query on it fails as well,
// and that failure is the one to act on.
const ignore = (): void => undefined;

export async function connectToServer(url: string, timeoutMs: number): Promise<Database> {
  try {
    const settings = readDatabaseUrl(url);
    return new PostgresServer(url, await findSchema(settings), settings, timeoutMs);
  } catch (error) {
    throw error instanceof SetupError ? error : cannotUse(error);
  }
}

export function cannotUse(error: unknown): SetupError {
  const { message, code } = error as NodeJS.ErrnoException;
  return new SetupError(`Cannot use the database at DATABASE_URL: ${message || String(code)}.`);
}

async function findSchema({ pool, schema }: DatabaseUrl): Promise<string> {
  const client = new pg.Client(pool).on('error', ignore);
  await client.connect();
  const { rows } = await client.query<{ schema: string }>(FIND_SCHEMA).finally(() => client.end());
  return schema ?? String(rows[0]?.schema);
}

class PostgresServer implements Database {
  readonly pool: pg.Pool;
  /** This client, unlike the pool's, listens again by itself after losing its connection. */
  private readonly listener: postgres.Sql;
  private readonly connections = new Set<Connection>();
  private readonly retired = new WeakSet<pg.PoolClient>();
  private readonly forgetters: (() => void)[] = [];
  private identity: string | undefined;
  private watchdog: NodeJS.Timeout | undefined;

  constructor(
    readonly url: string,
    readonly schema: string,
    settings: DatabaseUrl,
    private readonly timeoutMs: number,
  ) {
    this.listener = postgres(settings.listener);
    this.pool = new pg.Pool({
      ...settings.pool,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool does await it.
      onConnect: (client) => this.beginSession(client as Connection),
    });
    this.pool.on('error', ignore).on('release', (_, client) => {
      if (this.retired.has(client)) void (client as unknown as pg.Client).end();
    });
  }

  /** The watchdog starts no sooner, because a migration or a restore may rightly be silent for long. */
  serve(): void {
    const every = this.timeoutMs / LOOKS_PER_TIMEOUT;
    this.watchdog = setInterval(queryWatchdog(this.connections), every).unref();
  }

  async listen(channel: string, onNotice: (payload: string) => void): Promise<void> {
    await this.listener.listen(channel, onNotice);
  }

  whenReplaced(forget: () => void): void {
    this.forgetters.push(forget);
  }

  async close(): Promise<void> {
    await Promise.all([this.listener.end({ timeout: 1 }), this.pool.end()]);
    clearInterval(this.watchdog);
    // A server that has hung never returns the goodbye.
    for (const { connection } of this.connections) connection.stream.unref();
  }

  private async beginSession(client: Connection): Promise<void> {
    this.connections.add(client);
    client.on('error', ignore).once('end', () => this.connections.delete(client));
    client.connection.on('errorMessage', ({ code }: pg.DatabaseError) => {
      if (code === READ_ONLY && !this.retired.has(client)) this.retireConnections();
    });

    const { rows } = await client.query<{ identity: string }>(BEGIN_SESSION, [
      quoted(this.schema),
      `${this.timeoutMs}ms`,
    ]);
    const identity = rows[0]?.identity;
    if (this.identity !== undefined && identity !== this.identity)
      for (const forget of this.forgetters) forget();
    this.identity = identity;
  }

  /** After a failover they all lead to the old primary. Each finishes what it is doing first. */
  private retireConnections(): void {
    for (const client of this.connections) this.retired.add(client);
    for (let idle = this.pool.idleCount; idle > 0; idle--) {
      this.pool.connect().then((client) => {
        client.release();
      }, ignore);
    }
  }
}

/**
 * Each call looks at every connection, and cuts those that have long waited without a byte moving.
 * The driver's own timeout would put such a connection back in the pool, inside its transaction.
 */
function queryWatchdog(connections: ReadonlySet<Connection>): () => void {
  const lastSeen = new WeakMap<Connection, { bytes: number; silentLooks: number }>();
  return () => {
    for (const client of connections) {
      const { stream } = client.connection;
      const bytes = stream.bytesRead + stream.bytesWritten;
      const seen = lastSeen.get(client);
      const silentLooks = !client.readyForQuery && seen?.bytes === bytes ? seen.silentLooks + 1 : 0;
      lastSeen.set(client, { bytes, silentLooks });
      if (silentLooks >= LOOKS_PER_TIMEOUT) stream.destroy();
    }
  };
}
