import { open, rename, rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { SetupError } from '../platform/settings.js';
import { backupAt, unpack } from './backup-format.js';

export interface BackupSize {
  readonly bytes: number;
  /** 0 until the file is being read back. */
  readonly rows: number;
}

export interface BackupFile {
  readonly name: string;
  /** Its name until it is whole, on the disk, and has been read back. */
  readonly unfinished: string;
}

/** Saves the bytes that `take` passes on. If anything fails, an earlier file of that name is untouched. */
export async function saveBackup(
  { name, unfinished }: BackupFile,
  take: (save: (backup: Readable) => Promise<void>) => Promise<void>,
  onProgress?: (size: BackupSize) => void,
): Promise<BackupSize> {
  const cannotWrite = (error: unknown): never => {
    throw new SetupError(`Cannot write ${name} (${(error as Error).message}).`);
  };
  const size = { bytes: 0, rows: 0 };
  // It holds members' addresses, so it is for its owner's eyes.
  const output = await open(unfinished, 'w', 0o600).catch(cannotWrite);
  try {
    try {
      await take(async (backup) => {
        for await (const chunk of backup as AsyncIterable<Buffer>) {
          await output.writeFile(chunk).catch(cannotWrite);
          size.bytes += chunk.length;
          onProgress?.(size);
        }
      });
      await output.sync().catch(cannotWrite);
    } finally {
      await output.close();
    }
    await unpack(backupAt(unfinished), ({ lines }) => {
      size.rows += lines.length;
      onProgress?.(size);
    });
    await rename(unfinished, name).catch(cannotWrite);
    return size;
  } finally {
    await rm(unfinished, { force: true });
  }
}
