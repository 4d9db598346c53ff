import { setTimeout as pause } from 'node:timers/promises';
import type pg from 'pg';
import { Batcher } from '../database/batcher.js';
import { isLockTimeout, isOutage } from '../database/outage.js';
import type { Sql } from '../database/sql.js';
import type { Append, Appender } from './append.js';

const STREAMS_PER_COMMIT = 64;
/** An append with more, such as a hall's rotation, would hold up all who shared its statement. */
const ROW_BYTES_IN_A_SHARED_COMMIT = 64_000;
/** Long enough for a waiting roll to have its key checked and be stored. */
export const PAUSE_MS = 5;

/** The events' time, or null if the append was not stored. */
type StoredAt = number | null;

/** Stores appends without waiting for any lock. Those that come during one commit share the next. */
export class SharedCommits {
  private readonly commits = new Batcher(
    (appends: Append[]) => this.commitTogether(appends),
    STREAMS_PER_COMMIT,
    // Just after the answers to the last commit are written. Sent before them, it competes for a core.
    (send) => {
      process.nextTick(send);
    },
  );

  constructor(
    private readonly sql: Sql,
    private readonly appender: Appender,
  ) {}

  commit(one: Append): Promise<StoredAt> {
    const hasRows = one.changes.some(({ put, drop }) => put.length + drop.length > 0);
    return hasRows && JSON.stringify(one.changes).length > ROW_BYTES_IN_A_SHARED_COMMIT
      ? this.commitApart(one)
      : this.commits.ask(one);
  }

  /** Working out its rows, storing it and answering it each take long, so others are served in between. */
  private async commitApart(one: Append): Promise<StoredAt> {
    await pause(PAUSE_MS);
    const [lastAt = null] = await this.commitTogether([one]);
    await pause(PAUSE_MS);
    return lastAt;
  }

  private async commitTogether(appends: Append[]): Promise<(StoredAt | Promise<StoredAt>)[]> {
    try {
      return await this.appender.append(this.sql, appends, 'shared');
    } catch (error) {
      const locked = isLockTimeout(error);
      if (locked && appends.length === 1) return [null];
      const refused = (error as Partial<pg.DatabaseError>).severity === 'ERROR' && !isOutage(error);
      if (!(locked || refused) || appends.length === 1) throw error;
      // Postgres gave up the whole statement. One by one, only the stream at fault will fail.
      return appends.map(async (one) => (await this.commitTogether([one]))[0] ?? null);
    }
  }
}
