import { randomBytes } from 'node:crypto';
import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from '../platform/database/database.js';
import { appliedMigrations, shippedMigrations } from '../platform/database/migrate.js';
import { sqlOn } from '../platform/database/sql.js';
import { type Settings, SetupError } from '../platform/settings.js';
import { showDate } from '../platform/time/times.js';
import { type BackupFile, saveBackup } from './backup-file.js';
import { backUp } from './backup.js';

// The names of the backups that the server takes by itself. It touches nothing else in their folder.
export const DAILY = /^headtable-\d{4}-\d\d-\d\d\.backup$/;
export const BEFORE_MIGRATION = /^headtable-\d{4}-\d\d-\d\d-before-\w+\.backup$/;
export const UNFINISHED = /^headtable-\d{4}-\d\d-\d\d[\w-]*\.backup\.[0-9a-f]{8}\.unfinished$/;

/** The folder for the backups that the server takes by itself. Null if it is to take none. */
export function backupFolderOf(settings: Settings): string | null {
  const { backupDir, backupsKept, databaseUrl, dataDir } = settings;
  const besideData = databaseUrl === null && dataDir !== null ? join(dataDir, 'backups') : null;
  return backupsKept === 0 ? null : (backupDir ?? besideData);
}

/** Makes that folder, and checks that it can be written to. */
export async function openBackupFolder(settings: Settings): Promise<string | null> {
  const folder = backupFolderOf(settings);
  if (folder === null) return null;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    return folder;
  } catch (error) {
    throw new SetupError(
      `Cannot keep backups in ${folder} (${(error as Error).message}). Check HEADTABLE_BACKUP_DIR.`,
    );
  }
}

/** Replicas may share the folder, so each writes under a name of its own. */
export function backupFileIn(folder: string, name: string): BackupFile {
  const file = join(folder, name);
  return { name: file, unfinished: `${file}.${randomBytes(4).toString('hex')}.unfinished` };
}

/** Gives the file, if a migration is due and there is something to lose. */
export async function backUpBeforeMigrating(
  database: Database,
  settings: Settings,
  now: Date,
): Promise<string | null> {
  const readApplied = async (): Promise<string[]> =>
    (await appliedMigrations(sqlOn(database.pool))).map(({ name }) => name);
  const applied = await readApplied();
  const due = shippedMigrations().find(({ name }) => !applied.includes(name));
  if (!due || applied.length === 0) return null;
  const folder = await openBackupFolder(settings);
  if (folder === null) return null;

  // Another replica may take its own backup and migrate meanwhile, and this one must not replace it.
  const isOvertaken = async (): Promise<boolean> => (await readApplied()).length > applied.length;
  const file = backupFileIn(folder, `headtable-${showDate(now)}-before-${due.name}.backup`);
  try {
    await saveBackup(file, async (save) => {
      await save(backUp(database));
      if (await isOvertaken()) throw new Error('The database was migrated meanwhile.');
    });
    return file.name;
  } catch (error) {
    if (await isOvertaken()) return null;
    throw new SetupError(
      `The database was not upgraded, as it could not be backed up first. ${(error as Error).message}`,
    );
  }
}
