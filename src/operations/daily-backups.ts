import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyBaseLogger } from 'fastify';
import { Database } from '../platform/database/database.js';
import { Settings } from '../platform/settings.js';
import { Clock } from '../platform/time/clock.js';
import { showDate } from '../platform/time/times.js';
import { saveBackup } from './backup-file.js';
import {
  BEFORE_MIGRATION,
  DAILY,
  UNFINISHED,
  backupFileIn,
  openBackupFolder,
} from './backup-folder.js';
import { backUp } from './backup.js';

/** Also how soon a backup that failed is tried again. */
const LOOK_EVERY_MS = 900_000;

/**
 * Keeps a backup for each day. Their folder is the only record of what is due,
 * so restarts need no state, and replicas may share a folder or each have their own.
 */
@Injectable()
export class DailyBackups implements OnModuleDestroy {
  /** When the newest backup in the folder was written. */
  newestAt: Date | null = null;
  private readonly stopping = new AbortController();
  private timer: NodeJS.Timeout | undefined;
  private looks = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async start(log: FastifyBaseLogger): Promise<void> {
    const folder = await openBackupFolder(this.settings);
    if (folder === null) return;
    const look = (): void => {
      this.looks = this.looks
        .then(() => this.backUpIfDue(folder, log))
        .catch((err: unknown) => {
          if (!this.stopping.signal.aborted) log.error({ err }, 'backup failed');
        });
    };
    this.timer = setInterval(look, LOOK_EVERY_MS).unref();
    look();
  }

  onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    return this.looks;
  }

  private async backUpIfDue(folder: string, log: FastifyBaseLogger): Promise<void> {
    const names = (await readdir(folder)).sort();
    const today = `headtable-${showDate(this.clock.now())}.backup`;
    const earlier = names.filter((name) => DAILY.test(name) && name <= today);
    const newest = earlier.at(-1);
    if (newest !== undefined) this.newestAt = (await stat(join(folder, newest))).mtime;
    if (newest === today) return;

    // Today's unfinished files may be another replica's.
    const abandoned = names.filter((name) => UNFINISHED.test(name) && name < today);
    for (const name of abandoned) await rm(join(folder, name), { force: true });

    const file = backupFileIn(folder, today);
    const startedAt = performance.now();
    const size = await saveBackup(
      file,
      (save) => save(backUp(this.database)),
      () => {
        this.stopping.signal.throwIfAborted();
      },
    );
    this.newestAt = this.clock.now();

    const expired = [...earlier, today].slice(0, -this.settings.backupsKept);
    // One from before a migration goes with the daily one of its day, so that erased people leave it too.
    const isExpired = (name: string): boolean => expired.some((each) => name < each);
    const removed = [
      ...expired,
      ...names.filter((name) => BEFORE_MIGRATION.test(name) && isExpired(name)),
    ];
    for (const name of removed) await rm(join(folder, name), { force: true });
    const ms = Math.round(performance.now() - startedAt);
    log.info({ file: file.name, ...size, ms, removed }, 'backed up');
  }
}
