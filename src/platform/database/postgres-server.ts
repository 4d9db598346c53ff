import type { Socket } from 'node:net';
import pg from 'pg';
import { SetupError } from '../settings.js';
import type { Database } from './database.js';

const CONNECT_TIMEOUT_MS = 5000;
const LOOKS_PER_TIMEOUT = 10;

const SESSION_OPTIONS = [
  // Prisma's adapter sends and reads times without their offset.
  '-c TimeZone=UTC',
  '-c DateStyle=ISO',
  // Or a replica that vanished in mid-transaction would hold a night's lock for hours.
  '-c idle_in_transaction_session_timeout=2min',
];

/** The parts of the driver's client that show whether it is waiting. Its types leave them out. */
interface Connection extends pg.PoolClient {
  readonly readyForQuery: boolean;
  readonly connection: pg.Connection & { readonly stream: Socket };
}

export async function connectToServer(url: string, timeoutMs: number): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: withSessionOptions(url),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  });
  const connections = new Set<Connection>();
  // An unheard error from a dying connection would end the process. The query on it fails as well,
  // and that failure is the one to act on.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => {
    const connection = client.on('error', ignore) as Connection;
    connections.add(connection.once('end', () => connections.delete(connection)));
  });

  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    throw cannotUse(error);
  }

  let watch: NodeJS.Timeout | undefined;
  return {
    pool,
    url,
    // Not sooner, because a migration or a restore may rightly be silent for long.
    serve: () => {
      watch = setInterval(queryWatchdog(connections), timeoutMs / LOOKS_PER_TIMEOUT).unref();
    },
    close: async () => {
      await pool.end();
      clearInterval(watch);
      // A server that has hung never returns the goodbye.
      for (const { connection } of connections) connection.stream.unref();
    },
  };
}

export function cannotUse(error: unknown): SetupError {
  const { message, code } = error as NodeJS.ErrnoException;
  return new SetupError(`Cannot use the database at DATABASE_URL: ${message || String(code)}.`);
}

function withSessionOptions(text: string): string {
  const url = new URL(text);
  const options = [url.searchParams.get('options') ?? '', ...SESSION_OPTIONS];
  url.searchParams.set('options', options.join(' ').trim());
  return url.href;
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
