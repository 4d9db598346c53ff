import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database.js';
import { sqlOn } from '../database/sql.js';
import {
  type EventFormat,
  type StoredEvent,
  type StreamName,
  readEvents,
  upcast,
} from './event-log.js';
import { type Follower, StreamTail } from './stream-tail.js';
import { WakeUps } from './wake-ups.js';

export interface Following {
  /** Rejects if the replay of earlier events fails. */
  readonly caughtUp: Promise<void>;
  readonly stop: () => void;
}

/** Brings committed events to their followers, whichever replica wrote them. */
@Injectable()
export class LiveFeed implements OnModuleInit, OnApplicationShutdown {
  /** By stream id, then by kind. */
  private readonly tails = new Map<string, Map<string, StreamTail>>();
  private readonly formats = new Map<string, EventFormat>();
  private readonly wakeUps: WakeUps | null;

  constructor(private readonly database: Database) {
    this.wakeUps = database.url === null ? null : new WakeUps(database, database.url);
  }

  async onModuleInit(): Promise<void> {
    await this.wakeUps?.listen((id) => {
      this.wake(id);
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.wakeUps?.close();
  }

  /** Without its format, a kind's events are read as they are stored. */
  useFormat(kind: string, format: EventFormat): void {
    this.formats.set(kind, format);
  }

  async read(stream: StreamName, after: number, limit?: number): Promise<StoredEvent[]> {
    const page = await readEvents(sqlOn(this.database.pool), stream, after, limit);
    const format = this.formats.get(stream.kind);
    return format ? page.map((stored) => upcast(format, stored)) : page;
  }

  announce(id: string): void {
    this.wake(id);
    this.wakeUps?.announce(id);
  }

  /** Sends every event after `after`. `version` is one that the stream is known to have reached. */
  follow(stream: StreamName, version: number, after: number, follower: Follower): Following {
    const kinds = this.tails.get(stream.id) ?? new Map<string, StreamTail>();
    const tail =
      kinds.get(stream.kind) ?? new StreamTail((after) => this.read(stream, after), version);
    this.tails.set(stream.id, kinds.set(stream.kind, tail));

    const stop = (): void => {
      if (!tail.leave(follower)) return;
      kinds.delete(stream.kind);
      if (kinds.size === 0) this.tails.delete(stream.id);
    };
    return { caughtUp: tail.join(follower, after), stop };
  }

  private wake(id: string): void {
    for (const tail of this.tails.get(id)?.values() ?? []) tail.wake();
  }
}
