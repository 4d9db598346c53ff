import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { type Sql, sqlOn } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { type Difference, audit, projectAnew } from './audit.js';
import { type StoredEvent, type StreamName, readVersion } from './event-log.js';
import { LiveFeed } from './live-feed.js';
import type { ProjectionTable, StreamKind } from './stream-kind.js';
import { type Reaction, Streams } from './streams.js';
import { UnitOfWork } from './unit-of-work.js';

type Auditor = (id: string, options: { mend: boolean }) => Promise<Difference[]>;

@Injectable()
export class EventStore {
  /** By the name of their kind of stream. */
  readonly projections = new Map<string, readonly ProjectionTable[]>();
  private readonly auditors = new Map<string, Auditor>();
  private readonly projectors = new Map<string, (sql: Sql, id: string) => Promise<void>>();
  private readonly streams = new Map<string, { readonly cachedEvents: number }>();

  constructor(
    private readonly database: Database,
    private readonly feed: LiveFeed,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  /** Called once for each kind, by the feature that owns it. */
  open<State, Command, Event extends GameEvent>(
    kind: StreamKind<State, Command, Event>,
    reaction?: Reaction<State, Event>,
  ): Streams<State, Command, Event> {
    const { pool } = this.database;
    this.projections.set(kind.name, kind.projections);
    this.auditors.set(kind.name, (id, options) => audit(pool, kind, id, options));
    this.projectors.set(kind.name, (sql, id) => projectAnew(sql, kind, id));
    const streams = new Streams(kind, sqlOn(pool), this.feed, this.unitOfWork, reaction);
    this.streams.set(kind.name, streams);
    this.feed.useReader(kind.name, streams.history);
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
    return [...this.streams].map(([kind, { cachedEvents }]) => [kind, cachedEvents]);
  }

  /** Makes the rows of a stream that has only its events, in the caller's transaction. */
  async project(sql: Sql, { kind, id }: StreamName): Promise<void> {
    await this.projectors.get(kind)?.(sql, id);
  }

  /** Compares a stream's projections with a replay of its events, and mends them if asked to. */
  async audit(stream: StreamName, options: { mend: boolean }): Promise<Difference[]> {
    const auditor = this.auditors.get(stream.kind);
    if (!auditor)
      throw new Error(`This version of Headtable has no streams of kind ${stream.kind}.`);
    return auditor(stream.id, options);
  }
}
