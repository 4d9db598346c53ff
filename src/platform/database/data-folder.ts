import { constants, existsSync, fsyncSync, openAsBlob, writeSync } from 'node:fs';
import { mkdir, open, readFile, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { extract } from 'tar';
import { SetupError } from '../settings.js';

/** PGlite's Postgres. It opens no other major version's files, so a change strands every folder. */
export const POSTGRES_MAJOR_VERSION = '19';

/** The files of a new database, which the build makes. */
export const EMPTY_DATABASE = fileURLToPath(new URL('empty-database.tar.gz', import.meta.url));

/** The usual 128 MB would be a third of the server's memory. */
const START_PARAMS = [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'];

const FILES_SYNCED_AT_ONCE = 50;
/** Emscripten numbers its errors in its own way. */
const EMSCRIPTEN_ERRORS = { EIO: 29, ENOSPC: 51 };

export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, 'pgdata'));
}

/** Starts Postgres on its files in a locked folder, and makes them if there are none. */
export async function startIn(folder: string): Promise<PGlite> {
  if (holdsDatabase(folder)) await checkVersion(folder);
  else await createFiles(folder);
  return PGlite.create({
    fs: new SyncingFileSystem(join(folder, 'pgdata')),
    startParams: [
      ...START_PARAMS.filter((flag) => flag !== '-F'),
      ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
      // Its log is read for fatal errors, so it must not quote what users sent.
      ...['-c', 'log_min_messages=fatal', '-c', 'log_min_error_statement=panic'],
    ],
  });
}

export async function startInMemory(): Promise<PGlite> {
  return PGlite.create({
    loadDataDir: await openAsBlob(EMPTY_DATABASE, { type: 'application/gzip' }),
    startParams: START_PARAMS,
  });
}

async function checkVersion(folder: string): Promise<void> {
  const version = (await readFile(join(folder, 'pgdata', 'PG_VERSION'), 'utf8')).trim();
  if (version === POSTGRES_MAJOR_VERSION) return;
  throw new SetupError(
    `${folder} holds the files of Postgres ${version}, and this Headtable embeds Postgres ${POSTGRES_MAJOR_VERSION}. Take a backup with the Headtable that made them, and restore it into a new folder.`,
  );
}

/**
 * Postgres ends its process when it cannot go on, as when its write-ahead log meets a full disk.
 * PGlite ignores that and spins without ever yielding, so this is the last moment to act.
 */
function exitIfFatal(folder: string): (line: string) => void {
  return (line) => {
    const [, cause] = /\b(?:PANIC|FATAL): +(.*)/.exec(line) ?? [];
    if (cause === undefined) return;
    writeSync(
      process.stderr.fd,
      `headtable: The database in ${folder} has stopped: ${cause}. Put that right and start again; nothing that was answered for is lost.\n`,
    );
    process.exit(1);
  };
}

/** Under another name until they are whole, so that a first start can be interrupted. */
async function createFiles(folder: string): Promise<void> {
  const unfinished = join(folder, 'pgdata.unfinished');
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { mode: 0o700 });
  await extract({ file: EMPTY_DATABASE, cwd: unfinished, strict: true });

  const names = ['.', ...(await readdir(unfinished, { recursive: true }))];
  while (names.length > 0) {
    const some = names.splice(0, FILES_SYNCED_AT_ONCE);
    await Promise.all(some.map((name) => syncToDisk(join(unfinished, name))));
  }
  await rename(unfinished, join(folder, 'pgdata'));
  await syncToDisk(folder);
}

async function syncToDisk(path: string): Promise<void> {
  const isFolder = (await stat(path)).isDirectory();
  const file = await open(path, isFolder ? 'r' : 'r+');
  try {
    await file.sync();
  } catch (error) {
    if (!(isFolder && isRefusal(error))) throw error;
  } finally {
    await file.close();
  }
}

/** Windows, and some file systems, sync neither a folder nor a file that is open only for reading. */
function isRefusal(error: unknown): boolean {
  return ['EPERM', 'EBADF', 'EINVAL'].includes(String((error as NodeJS.ErrnoException).code));
}

interface OpenFile {
  readonly nfd?: number;
  readonly flags: number;
}

interface Emscripten {
  NODEFS: { stream_ops: { fsync?: (file: OpenFile) => number } };
}

/** As shipped, PGlite never reaches the disk's fsync, so a power cut could lose a commit. */
class SyncingFileSystem extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts: options } = await super.init(...args);
    const teachFsync = (emscripten: unknown): void => {
      (emscripten as Emscripten).NODEFS.stream_ops.fsync = fsync;
    };
    const preRun = [...(options.preRun ?? []), teachFsync];
    return { emscriptenOpts: { ...options, preRun, printErr: exitIfFatal(dirname(this.rootDir)) } };
  }
}

/** Gives Postgres an error number, as an exception would unwind it past its own clean-up. */
function fsync({ nfd, flags }: OpenFile): number {
  try {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  } catch (error) {
    const isReadOnly = (flags & (constants.O_WRONLY | constants.O_RDWR)) === 0;
    if (isReadOnly && isRefusal(error)) return 0;
    return EMSCRIPTEN_ERRORS[(error as NodeJS.ErrnoException).code === 'ENOSPC' ? 'ENOSPC' : 'EIO'];
  }
}
