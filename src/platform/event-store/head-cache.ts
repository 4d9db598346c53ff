import { LRUCache } from 'lru-cache';
import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { catchUp } from './event-log.js';
import { EVENTS_BETWEEN_SNAPSHOTS, Snapshots } from './snapshots.js';
import type { Replay, StreamKind } from './stream-kind.js';

/** The cache is measured in events, which is what a state's memory grows with. */
const CACHED_EVENTS = 1_000_000;
const EVENTS_PER_EMPTY_STATE = 50;
/** A busy stream is saved this often at most. */
const SNAPSHOT_DELAY_MS = 10_000;

interface Entry<State> {
  readonly head: Replay<State>;
  /** The version of its snapshot, as far as this process knows. */
  readonly saved: number;
}

/**
 * The latest state of one kind's streams, in memory and in snapshots. Nothing here is believed until
 * the database has agreed: by taking an append that rests on it, or by showing its last event.
 */
export class HeadCache<State, Command, Event extends GameEvent> {
  private readonly entries = new LRUCache<string, Entry<State>>({
    maxSize: CACHED_EVENTS,
    // A stream that outgrows the cache still has to stay in it, or each roll would replay it.
    sizeCalculation: ({ head }) =>
      Math.min(EVENTS_PER_EMPTY_STATE + head.version, CACHED_EVENTS / 2),
  });
  private readonly snapshots: Snapshots<State> | undefined;
  private readonly unsaved = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private saving = Promise.resolve();

  constructor(
    private readonly kind: StreamKind<State, Command, Event>,
    private readonly sql: Sql,
  ) {
    this.snapshots = kind.snapshot && new Snapshots(kind.name, kind.snapshot);
  }

  get size(): number {
    return this.entries.calculatedSize;
  }

  get(id: string): Replay<State> | undefined {
    return this.entries.get(id)?.head;
  }

  set(id: string, head: Replay<State>): void {
    const saved = this.entries.peek(id)?.saved ?? 0;
    this.entries.set(id, { head, saved });
    if (!this.snapshots || Math.abs(head.version - saved) < EVENTS_BETWEEN_SNAPSHOTS) return;
    this.unsaved.add(id);
    this.timer ??= setTimeout(() => void this.saveSnapshots(), SNAPSHOT_DELAY_MS).unref();
  }

  /** The stream as `sql` sees it now, which in a transaction may be more than is committed. */
  async read(sql: Sql, id: string): Promise<Replay<State>> {
    let known = this.get(id);
    if (!known) {
      known = await this.snapshots?.load(sql, id);
      if (known) this.entries.set(id, { head: known, saved: known.version });
    }
    return catchUp(sql, this.kind, id, known);
  }

  async preload(until: AbortSignal): Promise<void> {
    for (const id of (await this.snapshots?.recent(this.sql)) ?? []) {
      if (until.aborted) return;
      // A stream that cannot be read must not stop the server. Its own requests will say why.
      await this.read(this.sql, id).then(
        (head) => {
          this.set(id, head);
        },
        () => undefined,
      );
    }
  }

  forget(id: string): void {
    this.entries.delete(id);
  }

  saveSnapshots(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.saving = this.saving.then(async () => {
      for (const id of [...this.unsaved]) {
        const head = this.entries.peek(id)?.head;
        try {
          if (head) await this.snapshots?.save(this.sql, id, head);
        } catch {
          // While the database is away there is no point in going on. The next write tries again.
          return;
        } finally {
          this.unsaved.delete(id);
        }
        const now = this.entries.peek(id);
        if (!head || !now) continue;
        this.entries.set(id, { head: now.head, saved: head.version });
        this.set(id, now.head);
      }
    }));
  }
}
