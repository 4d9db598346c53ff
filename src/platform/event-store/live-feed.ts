import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database.js';
import { sqlOn } from '../database/sql.js';
import { type StoredEvent, type StreamName, readEvents } from './event-log.js';
import { type Follower, StreamTail } from './stream-tail.js';
import { WakeUps } from './wake-ups.js';

export interface Following {
  /** Rejects if the replay of earlier events fails, or if the log loses events that were sent. */
  readonly failure: Promise<never>;
  readonly stop: () => void;
}

interface EventReader {
  events(id: string, after: number, limit?: number): Promise<StoredEvent[]>;
}

interface Followed {
  readonly tail: StreamTail;
  /** One for each follower. */
  readonly failures: Set<(error: Error) => void>;
}

/** In case a wake-up was lost. */
const POLL_MS = 2000;

const VERSIONS = {
  name: 'stream-versions',
  text: 'SELECT id, kind, version FROM streams WHERE id = ANY($1::uuid[])',
};

/** Brings committed events to their followers, whichever replica wrote them. */
@Injectable()
export class LiveFeed implements OnModuleInit, OnApplicationShutdown {
  /** By stream id, then by kind. */
  private readonly tails = new Map<string, Map<string, Followed>>();
  private readonly readers = new Map<string, EventReader>();
  private readonly wakeUps: WakeUps | null;

  private timer: NodeJS.Timeout | undefined;
  private polling = false;

  constructor(private readonly database: Database) {
    this.wakeUps = database.url === null ? null : new WakeUps(database);
    database.whenReplaced(() => {
      for (const id of this.tails.keys()) this.wake(id);
    });
  }

  async onModuleInit(): Promise<void> {
    await this.wakeUps?.listen((id) => {
      this.wake(id);
    });
    this.timer = setInterval(() => void this.poll(), POLL_MS).unref();
  }

  onApplicationShutdown(): void {
    clearInterval(this.timer);
    this.wakeUps?.close();
  }

  /** Without a reader, a kind's events are read as they are stored. */
  useReader(kind: string, reader: EventReader): void {
    this.readers.set(kind, reader);
  }

  read(stream: StreamName, after: number, limit?: number): Promise<StoredEvent[]> {
    return (
      this.readers.get(stream.kind)?.events(stream.id, after, limit) ??
      readEvents(sqlOn(this.database.pool), stream, after, limit)
    );
  }

  announce(id: string): void {
    this.wake(id);
    this.wakeUps?.announce(id);
  }

  /** Sends every event after `after`. `version` is one that the stream is known to have reached. */
  follow(stream: StreamName, version: number, after: number, follower: Follower): Following {
    const followed = this.tails.get(stream.id)?.get(stream.kind) ?? this.openTail(stream, version);
    const { tail, failures } = followed;
    let fail: (error: Error) => void;
    const failure = new Promise<never>((_, reject) => {
      failures.add((fail = reject));
      tail.join(follower, after).catch(reject);
    });
    const stop = (): void => {
      failures.delete(fail);
      if (tail.leave(follower)) this.closeTail(stream, followed);
    };
    return { failure, stop };
  }

  countFollowers(): number {
    const tails = [...this.tails.values()].flatMap((kinds) => [...kinds.values()]);
    return tails.reduce((count, { tail }) => count + tail.size, 0);
  }

  private openTail(stream: StreamName, version: number): Followed {
    const onLost = (): void => {
      this.closeTail(stream, followed);
      const error = new Error(`The log of ${stream.id} has lost events.`);
      for (const fail of followed.failures) fail(error);
    };
    const tail = new StreamTail((after) => this.read(stream, after), version, onLost);
    const followed: Followed = { tail, failures: new Set() };
    const kinds = this.tails.get(stream.id) ?? new Map<string, Followed>();
    this.tails.set(stream.id, kinds.set(stream.kind, followed));
    return followed;
  }

  private closeTail({ id, kind }: StreamName, followed: Followed): void {
    const kinds = this.tails.get(id);
    if (kinds?.get(kind) === followed) kinds.delete(kind);
    if (kinds?.size === 0) this.tails.delete(id);
  }

  private wake(id: string): void {
    for (const { tail } of this.tails.get(id)?.values() ?? []) tail.wake();
  }

  /** One query, however many streams are followed. */
  private async poll(): Promise<void> {
    if (this.polling || this.tails.size === 0) return;
    this.polling = true;
    try {
      const rows = await sqlOn(this.database.pool)<StreamName & { version: number }>(VERSIONS, [
        [...this.tails.keys()],
      ]);
      const versions = new Map(rows.map(({ id, kind, version }) => [id + kind, version]));
      for (const [id, kinds] of this.tails)
        for (const [kind, { tail }] of kinds) if (!tail.isAt(versions.get(id + kind))) tail.wake();
    } catch {
      // The database is away, and the next poll tries again.
    }
    this.polling = false;
  }
}
