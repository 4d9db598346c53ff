import { setTimeout as pause } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Database } from '../database/database.js';
import { sqlOn } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { type Difference, audit } from './audit.js';
import { type StoredEvent, type StreamName, readVersion } from './event-log.js';
import type { HeadCache } from './head-cache.js';
import { LiveFeed } from './live-feed.js';
import { Publisher } from './publisher.js';
import type { ProjectionTable, StreamKind } from './stream-kind.js';
import { type Reaction, Streams } from './streams.js';
import { UnitOfWork } from './unit-of-work.js';

type Auditor = (id: string, options: { mend: boolean }) => Promise<Difference[]>;

type Cache = Pick<HeadCache<never, never, never>, 'size' | 'preload' | 'forget' | 'saveSnapshots'>;

/** A database that hangs must not keep the server from stopping. */
const LAST_SNAPSHOTS_MS = 1500;

/** No further stream is preloaded after this, as the server is not yet answering anyone. */
const PRELOAD_MS = 2000;

@Injectable()
export class EventStore implements OnApplicationShutdown {
  /** By the name of their kind of stream. */
  readonly projections = new Map<string, readonly ProjectionTable[]>();
  private readonly auditors = new Map<string, Auditor>();
  private readonly caches = new Map<string, Cache>();

  constructor(
    private readonly database: Database,
    private readonly feed: LiveFeed,
    private readonly unitOfWork: UnitOfWork,
    private readonly publisher: Publisher,
  ) {}

  /** Called once for each kind, by the feature that owns it. */
  open<State, Command, Event extends GameEvent>(
    kind: StreamKind<State, Command, Event>,
    reaction?: Reaction<State, Event>,
  ): Streams<State, Command, Event> {
    const { pool } = this.database;
    this.projections.set(kind.name, kind.projections);
    this.auditors.set(kind.name, (id, options) => audit(pool, kind, id, options));
    this.feed.useFormat(kind.name, kind);
    const streams = new Streams(kind, pool, this.feed, this.unitOfWork, this.publisher, reaction);
    this.caches.set(kind.name, streams.heads);
    return streams;
  }

  /** For a kind of stream that is only published to, and so has nothing to replay or compare. */
  openLog(kind: string): void {
    this.projections.set(kind, []);
    this.auditors.set(kind, () => Promise.resolve([]));
  }

  events(stream: StreamName, after: number, limit: number): Promise<StoredEvent[]> {
    return this.feed.read(stream, after, limit);
  }

  version(stream: StreamName): Promise<number> {
    return readVersion(sqlOn(this.database.pool), stream);
  }

  /** By the name of their kind of stream. */
  cachedEvents(): [string, number][] {
    return [...this.caches].map(([kind, { size }]) => [kind, size]);
  }

  /** Reads back the long streams that were in play, so that no request waits for one, or behind one. */
  async preload(): Promise<void> {
    const until = AbortSignal.timeout(PRELOAD_MS);
    for (const cache of this.caches.values()) await cache.preload(until);
  }

  async onApplicationShutdown(): Promise<void> {
    const saves = [...this.caches.values()].map((cache) => cache.saveSnapshots());
    await Promise.race([Promise.all(saves), pause(LAST_SNAPSHOTS_MS, undefined, { ref: false })]);
  }

  /** It goes by the events alone. Mending also discards whatever was kept to save replaying them. */
  async audit(stream: StreamName, options: { mend: boolean }): Promise<Difference[]> {
    const auditor = this.auditors.get(stream.kind);
    if (!auditor)
      throw new Error(`This version of Headtable has no streams of kind ${stream.kind}.`);
    if (options.mend) {
      await sqlOn(this.database.pool)(
        'DELETE FROM snapshots WHERE stream_id = $1::uuid AND kind = $2',
        [stream.id, stream.kind],
      );
      this.caches.get(stream.kind)?.forget(stream.id);
    }
    return auditor(stream.id, options);
  }
}
