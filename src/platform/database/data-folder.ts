import { existsSync, fsyncSync } from 'node:fs';
import { open, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

const FILES_SYNCED_AT_ONCE = 50;

export function holdsDatabase(folder: string): boolean {
  return existsSync(join(folder, 'pgdata'));
}

/** Starts Postgres on its files in a locked folder, and makes them if there are none. */
export async function startIn(folder: string): Promise<PGlite> {
  if (!holdsDatabase(folder)) await createFiles(folder);
  return PGlite.create({
    fs: new SyncingFileSystem(join(folder, 'pgdata')),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
    ],
  });
}

/** Under another name until they are whole, so that a first start can be interrupted. */
async function createFiles(folder: string): Promise<void> {
  const unfinished = join(folder, 'pgdata.unfinished');
  await rm(unfinished, { recursive: true, force: true });
  await (await PGlite.create({ fs: new NodeFS(unfinished) })).close();

  const names = ['.', ...(await readdir(unfinished, { recursive: true }))];
  while (names.length > 0) {
    const some = names.splice(0, FILES_SYNCED_AT_ONCE);
    await Promise.all(some.map((name) => syncToDisk(join(unfinished, name))));
  }
  await rename(unfinished, join(folder, 'pgdata'));
  await syncToDisk(folder);
}

async function syncToDisk(path: string): Promise<void> {
  // Windows syncs neither a folder nor a file that is open only for reading.
  if (process.platform === 'win32') return;
  const file = await open(path);
  await file.sync().finally(() => file.close());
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
