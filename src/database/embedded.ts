import { fsyncSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import pg from 'pg';
import type { Database } from './database.js';
import { lockFolder } from './folder-lock.js';

/** Opens Postgres inside this process: in `folder`, or in memory if that is null. */
export async function openEmbedded(folder: string | null): Promise<Database> {
  if (folder === null) return asDatabase(await PGlite.create(), () => undefined);

  mkdirSync(folder, { recursive: true });
  const unlock = lockFolder(folder);
  try {
    const postgres = await PGlite.create({
      fs: new SyncingFileSystem(join(folder, 'pgdata')),
      startParams: [
        ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
        ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
      ],
    });
    return await asDatabase(postgres, unlock);
  } catch (error) {
    unlock();
    throw error;
  }
}

interface Emscripten {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** As shipped, PGlite never reaches the disk's fsync, so a power cut could lose a commit. */
class SyncingFileSystem extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts: options } = await super.init(...args);
    const teachFsync = (emscripten: unknown): void => {
      (emscripten as Emscripten).NODEFS.stream_ops.fsync = ({ nfd }) => {
        if (nfd !== undefined) fsyncSync(nfd);
        return 0;
      };
    };
    return { emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), teachFsync] } };
  }
}

async function asDatabase(postgres: PGlite, unlock: () => void): Promise<Database> {
  // Prisma's adapter sends and reads times without their offset.
  await postgres.exec(`SET TimeZone = 'UTC'`);
  const pool = poolOfOne(postgres);
  const close = async (): Promise<void> => {
    await pool.end();
    await postgres.close();
    unlock();
  };
  return { pool, url: null, close };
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
