import type { Database } from '../database/database.js';

const CHANNEL = 'headtable_events';
/** A NOTIFY with every commit would cost two thirds of the throughput. */
const COALESCE_MS = 50;
/** Keeps a payload under Postgres's 8,000 bytes. */
const IDS_PER_NOTICE = 200;

/** Tells other replicas which streams have grown. Only a hint: the feed polls slowly as well. */
export class WakeUps {
  private readonly grown = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly database: Database) {}

  listen(wake: (id: string) => void): Promise<void> {
    return this.database.listen(CHANNEL, (ids) => {
      ids.split(',').forEach(wake);
    });
  }

  announce(id: string): void {
    this.grown.add(id);
    this.timer ??= setTimeout(() => {
      this.notify();
    }, COALESCE_MS);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private notify(): void {
    const ids = [...this.grown];
    this.grown.clear();
    this.timer = undefined;
    while (ids.length > 0) {
      const payload = ids.splice(0, IDS_PER_NOTICE).join(',');
      this.database.pool
        .query('SELECT pg_notify($1, $2)', [CHANNEL, payload])
        .catch(() => undefined);
    }
  }
}
