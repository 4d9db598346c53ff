import { randomBytes } from 'node:crypto';
import { access, constants, mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { FastifyBaseLogger } from 'fastify';
import { Database } from '../platform/database/database.js';
import { Settings, SetupError } from '../platform/settings.js';
import { Clock } from '../platform/time/clock.js';
import { showDate } from '../platform/time/times.js';
import { saveBackup } from './backup-file.js';
import { backUp } from './backup.js';

/** Also how soon a backup that failed is tried again. */
const LOOK_EVERY_MS = 900_000;
/** Nothing else in the folder is ever touched. */
const FINISHED = /^headtable-\d{4}-\d\d-\d\d\.backup$/;
const UNFINISHED = /^headtable-\d{4}-\d\d-\d\d\.backup\.[0-9a-f]{8}\.unfinished$/;

/**
 * Keeps a backup for each day in HEADTABLE_BACKUP_DIR. The folder is the only record of what is due,
 * so restarts need no state, and replicas may share a folder or each have their own.
 */
@Injectable()
export class DailyBackups {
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
    const folder = this.settings.backupDir;
    if (folder === null) return;
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await access(folder, constants.W_OK);
    } catch (error) {
      throw new SetupError(
        `Cannot keep backups in ${folder} (${(error as Error).message}). Check HEADTABLE_BACKUP_DIR.`,
      );
    }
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

  stop(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    return this.looks;
  }

  private async backUpIfDue(folder: string, log: FastifyBaseLogger): Promise<void> {
    const names = (await readdir(folder)).sort();
    const today = `headtable-${showDate(this.clock.now())}.backup`;
    const earlier = names.filter((name) => FINISHED.test(name) && name <= today);
    const newest = earlier.at(-1);
    if (newest !== undefined) this.newestAt = (await stat(join(folder, newest))).mtime;
    if (newest === today) return;

    // Today's unfinished files may be another replica's.
    const abandoned = names.filter((name) => UNFINISHED.test(name) && name < today);
    for (const name of abandoned) await rm(join(folder, name), { force: true });

    const file = join(folder, today);
    const startedAt = performance.now();
    const size = await saveBackup(
      { name: file, unfinished: `${file}.${randomBytes(4).toString('hex')}.unfinished` },
      (save) => save(backUp(this.database)),
      () => {
        this.stopping.signal.throwIfAborted();
      },
    );
    this.newestAt = this.clock.now();

    const removed = [...earlier, today].slice(0, -this.settings.backupsKept);
    for (const name of removed) await rm(join(folder, name), { force: true });
    const ms = Math.round(performance.now() - startedAt);
    log.info({ file, ...size, ms, removed }, 'backed up');
  }
}
