import { rmSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { constants } from 'node:os';
import { saveBackup } from '../operations/backup-file.js';
import { checkBackup, restore } from '../operations/restore.js';
import { prepareToWrite } from '../platform/database/requirements.js';
import { type Settings, SetupError } from '../platform/settings.js';
import { withDatabase, withInstallation } from './installation.js';
import { counted, progressReporter } from './progress.js';

export async function backUpTo(file: string, settings: Settings): Promise<void> {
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
  const { rows, bytes } = await saveBackup(
    { name: file, unfinished },
    (save) => withInstallation(settings, async (installation) => save(await installation.backUp())),
    ({ rows, bytes }) => {
      report(rows === 0 ? `${sizeOf(bytes)} written` : `${counted(rows, 'row')} read back`);
    },
  );
  console.log(`Backed up ${counted(rows, 'row')} to ${file} (${sizeOf(bytes)}).`);
}

export async function restoreFrom(file: string, settings: Settings): Promise<void> {
  const backup = await checkBackup(file);
  const report = progressReporter();
  const leftOut = await withDatabase(settings, async (database) => {
    for (const warning of await prepareToWrite(database)) console.error(`Warning: ${warning}`);
    return restore(database, backup, (rows) => {
      report(`${rows.toLocaleString('en-US')} of ${counted(backup.rows, 'row')}`);
    });
  });
  if (leftOut.length > 0) console.log(`Left out, as not Headtable's own: ${leftOut.join(', ')}.`);
  console.log(
    `Restored the backup of ${backup.takenAt}, with ${counted(backup.rows, 'row')}. Keys, and who has stopped mail, are as they were then.`,
  );
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
