import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { backUp } from '../operations/backup.js';
import type { Note } from '../operations/notes.js';
import { holdsDatabase } from '../platform/database/data-folder.js';
import type { Database } from '../platform/database/database.js';
import { callHolder } from '../platform/database/folder-lock.js';
import { appliedMigrations, shippedMigrations } from '../platform/database/migrate.js';
import { openDatabase } from '../platform/database/open-database.js';
import { isOutage } from '../platform/database/outage.js';
import { cannotUse } from '../platform/database/postgres-server.js';
import { sqlOn } from '../platform/database/sql.js';
import { type Settings, SetupError } from '../platform/settings.js';

/** The data that the settings lead to, whether this process opened it or a running server has it. */
export interface Installation {
  audit(options: { mend: boolean }): AsyncIterable<Note>;
  backUp(): Promise<Readable>;
}

/** Creates nothing and migrates nothing, so a mistyped setting or a newer command does no harm. */
export async function withInstallation<Result>(
  settings: Settings,
  work: (installation: Installation) => Promise<Result>,
): Promise<Result> {
  const folder = settings.databaseUrl === null ? settings.dataDir : null;
  if (folder !== null) {
    if (!holdsDatabase(folder))
      throw new SetupError(`There is no database in ${folder}. Check HEADTABLE_DATA_DIR.`);
    const socket = await callHolder(folder).catch(lostHolder(folder));
    if (socket) {
      return work(throughServer(socket))
        .catch(lostHolder(folder))
        .finally(() => socket.destroy());
    }
  }

  return withDatabase(settings, async (database) => {
    const applied = await appliedMigrations(sqlOn(database.pool));
    if (applied.length === 0) throw new SetupError('Headtable has never served this database.');
    return work(directly(database, settings, applied.length === shippedMigrations().length));
  });
}

export async function withDatabase<Result>(
  settings: Settings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(settings);
  try {
    return await work(database);
  } catch (error) {
    throw database.url !== null && isOutage(error) ? cannotUse(error) : error;
  } finally {
    await database.close();
  }
}

function directly(database: Database, settings: Settings, isUpToDate: boolean): Installation {
  return {
    backUp: () => Promise.resolve(backUp(database)),
    audit: async function* (options) {
      if (!isUpToDate)
        throw new SetupError(
          'This database is from an earlier version. Run "headtable serve" first.',
        );
      // Only the whole application knows every game.
      const { createApp } = await import('../server.js');
      const { Auditor } = await import('../operations/auditor.js');
      const app = await createApp(database, settings);
      try {
        yield* (await app.init()).get(Auditor).audit(options);
      } finally {
        await app.close();
      }
    },
  };
}

/** The embedded database admits one process, so its server does the work. Good for one request. */
function throughServer(socket: Socket): Installation {
  const ask = async (method: string, route: string): Promise<IncomingMessage> => {
    const call = request({ method, path: `/v1/admin/${route}`, createConnection: () => socket });
    const [response] = (await once(call.end(), 'response')) as [IncomingMessage];
    if (response.statusCode === 200) return response;
    throw new SetupError(((await json(response)) as { detail: string }).detail);
  };
  return {
    backUp: () => ask('GET', 'backup'),
    audit: async function* ({ mend }) {
      const input = await ask('POST', mend ? 'rebuild' : 'verify');
      for await (const text of createInterface({ input })) yield JSON.parse(text) as Note;
    },
  };
}

function lostHolder(folder: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof SetupError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === 'EACCES'
        ? `The server on ${folder} belongs to another user. Run this command as that user.`
        : `${folder} is in use by a Headtable that is starting, stopping or running another command (${message}). Try again.`,
    );
  };
}
