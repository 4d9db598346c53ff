import { Injectable } from '@nestjs/common';
import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { Clock } from '../time/clock.js';
import type { StreamName } from './event-log.js';
import { LiveFeed } from './live-feed.js';

/** An event for a stream that has no rules and no state, and is only a log of what happened. */
export interface Publication<Event extends GameEvent = GameEvent> {
  readonly stream: StreamName;
  readonly event: Event;
}

/** With the stream whose append it goes with, if it is to be stored only when that is. */
type Caused = Publication & { readonly cause?: string };

/** Stores publications: in a statement of their own, or as a part of an append's. */
@Injectable()
export class Publisher {
  private readonly relays: string[] = [];

  constructor(
    private readonly feed: LiveFeed,
    private readonly clock: Clock,
  ) {}

  /**
   * Adds a statement to those that store publications. It finds them in `published`, with the
   * columns of `events`. Other writers wait for it, so it must take no lock.
   */
  relay(statement: string): void {
    this.relays.push(statement);
  }

  async store(sql: Sql, publications: readonly Publication[]): Promise<void> {
    const text = `WITH ${this.clauses(1)} SELECT`;
    await sql({ name: 'publish-events', text }, [this.parameter(publications)]);
  }

  // A stream's row stays locked until the commit, so versions have no gaps and follow the order of
  // commits. That is why nothing that could wait may follow this in a transaction.
  clauses(parameter: number, condition = 'true'): string {
    return `
    news AS (
      SELECT * FROM json_to_recordset($${parameter}::json)
        AS given (place int, cause uuid, id uuid, kind text, event jsonb, at timestamptz)
      WHERE ${condition}
    ), grown AS (
      INSERT INTO streams (id, kind, version)
      SELECT id, kind, count(*) FROM news GROUP BY id, kind ORDER BY id, kind
      ON CONFLICT (id, kind) DO UPDATE SET version = streams.version + EXCLUDED.version
      RETURNING id, kind, version
    ), published AS (
      INSERT INTO events (stream_id, kind, version, type, schema_version, data, at)
      SELECT id, kind, version + 1 - row_number() OVER (PARTITION BY id, kind ORDER BY place DESC),
        event ->> 'type', 1, event - 'type', at
      FROM news JOIN grown USING (id, kind)
      RETURNING *
    )${this.relays.map((relay, index) => `, relay${index} AS (${relay})`).join('')}`;
  }

  parameter(publications: readonly Caused[]): string {
    const at = this.clock.now();
    return JSON.stringify(
      publications.map(({ stream, event, cause }, place) => ({
        place,
        cause,
        ...stream,
        event,
        at,
      })),
    );
  }

  /** Wakes the feeds, once the publications have been committed. */
  announce(publications: readonly Publication[]): void {
    for (const { stream } of publications) this.feed.announce(stream.id);
  }
}
