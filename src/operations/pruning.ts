import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { isOutage } from '../platform/database/outage.js';
import { type Sql, sqlOn } from '../platform/database/sql.js';
import { Clock } from '../platform/time/clock.js';
import { giveWay } from '../platform/time/slices.js';

const EVERY_MS = 3_600_000;
/** A retry comes within days. A busy club sends a few thousand ids in a year. */
const ID_DAYS = 400;
const IDS_PER_CLUB = 100_000;
/** Few enough that play on the embedded database is not kept waiting. */
const ROWS_AT_ONCE = 2000;

const OLD_IDS = `SELECT id FROM attempts WHERE at < $1::timestamptz - interval '${ID_DAYS} days'`;
const SURPLUS_IDS = `SELECT id FROM attempts WHERE owner_id = $1::uuid ORDER BY at DESC OFFSET ${IDS_PER_CLUB}`;

/** The limits on signing in look back for a day. */
const OLD_SIGN_INS = `DELETE FROM sign_ins WHERE coalesce(used_at, at) < $1::timestamptz - interval '1 day'`;
/** The digest of a request to join would confirm a guess at who sent it. */
const OLD_JOIN_REQUESTS = `
  WITH gone AS (DELETE FROM join_requests WHERE at < $1::timestamptz - interval '30 days' RETURNING id, club_id)
  UPDATE attempts SET digest = '' FROM gone WHERE attempts.id = gone.id AND owner_id = gone.club_id`;

/** Bounds the tables that would otherwise only grow: the ids of past writes, sign-ins and requests to join. */
@Injectable()
export class Pruning implements OnModuleDestroy {
  private readonly sql: Sql;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    database: Database,
    private readonly clock: Clock,
  ) {
    this.sql = sqlOn(database.pool);
  }

  /** It runs at the start too, as a club's own laptop may never serve for a whole hour. */
  start(onTrouble: (error: unknown) => void): void {
    const run = (): void => {
      this.prune().catch((error: unknown) => {
        if (this.timer && !isOutage(error)) onTrouble(error);
      });
    };
    this.timer = setInterval(run, EVERY_MS).unref();
    run();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  async prune(): Promise<void> {
    const now = this.clock.now();
    await this.sql(OLD_SIGN_INS, [now]);
    await this.sql(OLD_JOIN_REQUESTS, [now]);
    await this.deleteIds(OLD_IDS, now);
    const crowded = await this.sql<{ id: string }>(
      `SELECT owner_id AS id FROM attempts WHERE owner_id IS NOT NULL
       GROUP BY owner_id HAVING count(*) > ${IDS_PER_CLUB}`,
    );
    for (const { id } of crowded) await this.deleteIds(SURPLUS_IDS, id);
  }

  private async deleteIds(query: string, parameter: unknown): Promise<void> {
    const statement = `DELETE FROM attempts WHERE id = ANY(ARRAY(${query} LIMIT ${ROWS_AT_ONCE})) RETURNING 1`;
    while ((await this.sql(statement, [parameter])).length === ROWS_AT_ONCE) await giveWay();
  }
}
