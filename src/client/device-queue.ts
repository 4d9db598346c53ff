import { createClient } from './client.js';
import type { Connection } from './request.js';
import { type QueueOptions, RollQueue, tableStoredAs } from './roll-queue.js';
import type { RollOrTurn } from './taps.js';
import { type DeviceStorage, StoredValue } from './stored-value.js';

/** A storage whose items can be listed and removed, as `localStorage`'s can. */
export interface ListableStorage extends DeviceStorage {
  readonly length: number;
  key(index: number): string | null;
  removeItem(name: string): void;
}

export function namesIn(storage: ListableStorage | undefined): string[] {
  return Array.from({ length: storage?.length ?? 0 }, (_, index) => storage?.key(index) ?? '');
}

export interface TableQueue {
  readonly night: string;
  readonly table: number;
  readonly queue: RollQueue<RollOrTurn>;
}

interface KnownTable extends TableQueue {
  readonly key: string | null;
  /** Its key came from `open`, and not from the storage. */
  readonly opened: boolean;
}

/**
 * All that a device holds, for every table and night. People take their phones from table to
 * table and each table has its own key, so a key is stored for as long as its taps are.
 */
export class DeviceQueue {
  private readonly tables = new Map<string, KnownTable>();
  private readonly listeners = new Set<() => void>();
  private paused = false;

  constructor(
    private readonly connection: Omit<Connection, 'key'>,
    private readonly storage?: ListableStorage,
    private readonly countDue?: QueueOptions['countDue'],
  ) {}

  /** The tables that have taps waiting or refused. */
  get held(): TableQueue[] {
    return [...this.tables.values()].filter(({ queue }) => holdsTaps(queue));
  }

  /** The queue of the table that the device is at now. The other tables' are sent as well. */
  open(night: string, table: number, key: string | null): RollQueue<RollOrTurn> {
    const known = this.add(night, table, key ?? this.storedKey(night, table).read(), true);
    this.keepKey(known);
    this.findStored();
    this.forgetNightsBut(night);
    return known.queue;
  }

  /** Tries every table at once, with any that another tab has added since. */
  async flush(): Promise<void> {
    this.findStored();
    await Promise.all([...this.tables.values()].map(({ queue }) => queue.flush()));
  }

  /** Gives the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Stops sending. What is waiting stays in the storage. */
  close(): void {
    this.paused = true;
    for (const { queue } of this.tables.values()) queue.close();
  }

  reopen(): void {
    this.paused = false;
    this.findStored();
    for (const { queue } of this.tables.values()) queue.reopen();
  }

  private findStored(): void {
    for (const { night, table } of namesIn(this.storage).flatMap(tableStoredAs)) {
      const known = this.tables.get(`${night}:${table}`);
      const key = this.storedKey(night, table).read();
      if (!known || (!known.opened && key !== null && key !== known.key)) {
        this.add(night, table, key, false);
      }
    }
  }

  private add(night: string, table: number, key: string | null, opened: boolean): KnownTable {
    const client = createClient({ ...this.connection, key });
    const { storage, countDue } = this;
    const options = { night, table, storage, countDue, hold: true, handOver: true };
    const known = { night, table, key, opened, queue: new RollQueue<RollOrTurn>(client, options) };
    if (this.paused) known.queue.close();
    known.queue.subscribe(() => {
      this.keepKey(known);
      for (const listener of this.listeners) listener();
    });
    this.tables.get(`${night}:${table}`)?.queue.close();
    this.tables.set(`${night}:${table}`, known);
    return known;
  }

  private storedKey(night: string, table: number): StoredValue<string | null> {
    return new StoredValue<string | null>(this.storage, keyName(night, table), null);
  }

  private keepKey({ night, table, key, opened, queue }: KnownTable): void {
    if (!holdsTaps(queue)) this.storage?.removeItem(keyName(night, table));
    else if (opened && key !== null) this.storedKey(night, table).write(key);
  }

  /** A year of nights would otherwise fill the storage with rolls that were long since sent. */
  private forgetNightsBut(night: string): void {
    for (const name of namesIn(this.storage)) {
      const [at] = tableStoredAs(name);
      const known = at && at.night !== night && this.tables.get(`${at.night}:${at.table}`);
      if (known && !holdsTaps(known.queue)) this.storage?.removeItem(name);
    }
  }
}

function keyName(night: string, table: number): string {
  return `headtable:table-key:${night}:${table}`;
}

function holdsTaps({ waiting, refused }: RollQueue<RollOrTurn>): boolean {
  return waiting.length + refused.length > 0;
}
