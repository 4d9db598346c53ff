import { mkdir } from 'node:fs/promises';
import type { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import { SetupError } from '../settings.js';
import { startIn, startInMemory } from './data-folder.js';
import type { Database } from './database.js';
import { type FolderLock, lockFolder } from './folder-lock.js';
import { Housekeeping } from './housekeeping.js';

/** Opens Postgres inside this process: in `folder`, or in memory if that is null. */
export async function openEmbedded(folder: string | null): Promise<Database> {
  if (folder === null) return asDatabase(await startInMemory());

  let lock: FolderLock | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    lock = await lockFolder(folder);
    return await asDatabase(await startIn(folder), lock);
  } catch (error) {
    await lock?.release();
    if (error instanceof SetupError) throw error;
    const { message } = error as Error;
    throw new SetupError(
      `Cannot keep the database in ${folder} (${message}). Check HEADTABLE_DATA_DIR.`,
    );
  }
}

async function asDatabase(postgres: PGlite, lock?: FolderLock): Promise<Database> {
  // Prisma's adapter sends and reads times without their offset.
  await postgres.exec(`SET TimeZone = 'UTC'`);
  // Play waits while a table is analysed, so the sample is a tenth of the usual.
  await postgres.exec('SET default_statistics_target = 10');
  // Play waits while a hall's seating is compressed too.
  await postgres.exec(`SET default_toast_compression = 'lz4'`);
  const pool = poolOfOne(postgres);
  const housekeeping = new Housekeeping(pool);
  return {
    pool,
    url: null,
    schema: 'public',
    // It has no replicas, and cannot be replaced under a running server.
    listen: () => Promise.resolve(),
    whenReplaced: () => undefined,
    serve: ({ onLocalCall, onTrouble }) => {
      lock?.answer(onLocalCall);
      housekeeping.start(onTrouble);
    },
    close: async () => {
      await housekeeping.stop();
      await pool.end();
      await postgres.close();
      await lock?.release();
    },
  };
}

function poolOfOne(postgres: PGlite): pg.Pool {
  const config = createPgConfig(postgres);

  // Prisma's adapter puts a parser where PGlite expects a list of types, and crashes it.
  const parse = config.connection.parse.bind(config.connection);
  config.connection.parse = (query: { types?: unknown }) => {
    parse({ ...query, types: Array.isArray(query.types) ? query.types : [] });
  };

  const pool = new pg.Pool({
    ...config,
    max: 1,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: 30_000,
  });

  // The pool's own `query` drops its connection after any SQL error, and this one cannot reconnect.
  pool.query = (async (query: string | pg.QueryConfig, values?: unknown[]) => {
    const client = await pool.connect();
    try {
      return await client.query(query, values);
    } finally {
      client.release();
    }
  }) as typeof pool.query;
  return pool;
}
