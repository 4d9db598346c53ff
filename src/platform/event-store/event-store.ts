import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { sqlOn } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { type Difference, audit } from './audit.js';
import { type StoredEvent, type StreamName, readEvents, readVersion } from './event-log.js';
import { LiveFeed } from './live-feed.js';
import type { ProjectionTable, StreamKind } from './stream-kind.js';
import { Streams } from './streams.js';

type Auditor = (id: string, options: { mend: boolean }) => Promise<Difference[]>;

@Injectable()
export class EventStore {
  /** By the name of their kind of stream. */
  readonly projections = new Map<string, readonly ProjectionTable[]>();
  private readonly auditors = new Map<string, Auditor>();

  constructor(
    private readonly database: Database,
    private readonly feed: LiveFeed,
  ) {}

  /** Called once for each kind, by the feature that owns it. */
  open<State, Command, Event extends GameEvent>(
    kind: StreamKind<State, Command, Event>,
  ): Streams<State, Command, Event> {
    const { pool } = this.database;
    this.projections.set(kind.name, kind.projections);
    this.auditors.set(kind.name, (id, options) => audit(pool, kind, id, options));
    return new Streams(kind, pool, (id) => {
      this.feed.announce(id);
    });
  }

  events(stream: StreamName, after: number, limit: number): Promise<StoredEvent[]> {
    return readEvents(sqlOn(this.database.pool), stream, after, limit);
  }

  version(stream: StreamName): Promise<number> {
    return readVersion(sqlOn(this.database.pool), stream);
  }

  audit(stream: StreamName, options: { mend: boolean }): Promise<Difference[]> {
    const auditor = this.auditors.get(stream.kind);
    if (!auditor)
      throw new Error(`This version of Headtable has no streams of kind ${stream.kind}.`);
    return auditor(stream.id, options);
  }
}
