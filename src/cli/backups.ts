import { rmSync } from 'node:fs';
import { type FileHandle, open, rename, stat } from 'node:fs/promises';
import { constants } from 'node:os';
import { unpack } from '../operations/backup-format.js';
import { checkBackup, restore } from '../operations/restore.js';
import { type Settings, SetupError } from '../platform/settings.js';
import { withDatabase, withInstallation } from './installation.js';
import { counted, progressReporter } from './progress.js';

/** The file gets its name only once it is whole, on the disk, and has been read back. */
export async function backUpTo(file: string, settings: Settings): Promise<void> {
  const cannotWrite = (error: unknown): never => {
    throw new SetupError(`Cannot write ${file} (${(error as Error).message}).`);
  };
  if ((await stat(file).catch(() => null))?.isFile() === false)
    throw new SetupError(`${file} is not a file. Give the backup a name of its own.`);

  const unfinished = `${file}.${process.pid}.unfinished`;
  process.once('exit', () => {
    rmSync(unfinished, { force: true });
  });
  // Left to itself, a signal would end the process without the line above.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));

  const report = progressReporter();
  let bytes = 0;
  let rows = 0;
  // It holds members' addresses, so it is for its owner's eyes.
  const output: FileHandle = await open(unfinished, 'w', 0o600).catch(cannotWrite);
  try {
    await withInstallation(settings, async (installation) => {
      for await (const chunk of (await installation.backUp()) as AsyncIterable<Buffer>) {
        await output.writeFile(chunk).catch(cannotWrite);
        report(`${sizeOf((bytes += chunk.length))} written`);
      }
    });
    await output.sync().catch(cannotWrite);
  } finally {
    await output.close();
  }
  await unpack(unfinished, ({ lines }) => {
    report(`${counted((rows += lines.length), 'row')} read back`);
  });
  await rename(unfinished, file).catch(cannotWrite);
  console.log(`Backed up ${counted(rows, 'row')} to ${file} (${sizeOf(bytes)}).`);
}

export async function restoreFrom(file: string, settings: Settings): Promise<void> {
  const backup = await checkBackup(file);
  const report = progressReporter();
  const leftOut = await withDatabase(settings, (database) =>
    restore(database, backup, (rows) => {
      report(`${rows.toLocaleString('en-US')} of ${counted(backup.rows, 'row')}`);
    }),
  );
  if (leftOut.length > 0) console.log(`Left out, as not Headtable's own: ${leftOut.join(', ')}.`);
  console.log(
    `Restored the backup of ${backup.takenAt}, with ${counted(backup.rows, 'row')}. Keys are as they were then.`,
  );
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
