import type pg from 'pg';
import { giveWay } from '../time/slices.js';
import { type Sql, sqlOn } from './sql.js';
import { listTables, quoted } from './tables.js';

const EVERY_MS = 60_000;
/** Each backup makes and drops temporary tables, which leaves dead rows in these. */
const CATALOGUES = ['pg_class', 'pg_attribute', 'pg_type', 'pg_depend', 'pg_statistic'];

/** Vacuums, analyses and checkpoints the embedded database, which has no processes to do so. */
export class Housekeeping {
  private readonly sql: Sql;
  private timer: NodeJS.Timeout | undefined;
  private rounds = Promise.resolve();
  /** Where the write-ahead log ended after the last round. */
  private tidyUpTo: string | undefined;

  constructor(pool: pg.Pool) {
    this.sql = sqlOn(pool);
  }

  start(onTrouble: (error: unknown) => void): void {
    this.timer = setInterval(() => {
      this.rounds = this.rounds.then(() => this.tidy()).catch(onTrouble);
    }, EVERY_MS).unref();
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.rounds;
  }

  private async tidy(): Promise<void> {
    if ((await this.endOfLog()) === this.tidyUpTo) return;
    const tables = (await listTables(this.sql)).map(({ name }) => name);
    for (const table of [...tables, ...CATALOGUES]) {
      await this.sql(`VACUUM (ANALYZE) ${quoted(table)}`);
      await giveWay();
    }
    await this.sql('CHECKPOINT');
    this.tidyUpTo = await this.endOfLog();
  }

  private async endOfLog(): Promise<string | undefined> {
    const [row] = await this.sql<{ at: string }>('SELECT pg_current_wal_insert_lsn()::text AS at');
    return row?.at;
  }
}
