import pg from 'pg';
import { type Settings, SetupError } from '../settings.js';
import type { Database } from './database.js';
import { migrate } from './migrate.js';

/** Opens the database that the settings name, and brings its schema up to date. */
export async function openDatabase(settings: Settings): Promise<Database> {
  const database =
    settings.databaseUrl === null
      ? await (await import('./embedded.js')).openEmbedded(settings.dataDir)
      : await connect(settings.databaseUrl);
  try {
    await migrate(database.pool);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function connect(url: string): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // Prisma's adapter sends and reads times without their offset.
    options: '-c TimeZone=UTC',
  });
  // An unheard error from a dying connection would end the process. The query on it fails as well,
  // and that failure is the one to act on.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot use the database at DATABASE_URL: ${message || String(code)}.`);
  }
  return { pool, url, close: () => pool.end() };
}
