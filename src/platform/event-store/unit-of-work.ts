import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { Database } from '../database/database.js';
import { Prisma, type Transaction, sqlIn } from '../database/prisma.js';
import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { Clock } from '../time/clock.js';
import type { StreamName } from './event-log.js';
import { LiveFeed } from './live-feed.js';

/** Of the pool's connections, how many one owner's writes may hold, or wait for locks on. */
const CONNECTIONS_PER_OWNER = 3;
/** No transaction takes these, so that keys can be checked and rolls stored whatever else waits. */
const CONNECTIONS_KEPT_FREE = 2;
const TRIES_AFTER_DEADLOCK = 3;

/** Whose write it is: a club. */
export interface Owner {
  readonly id: string;
}

/** An event for a stream that has no rules and no state, and is only a log of what happened. */
export interface Publication<Event extends GameEvent = GameEvent> {
  readonly stream: StreamName;
  readonly event: Event;
}

/** One transaction. Its rows, events and jobs are committed together or not at all. */
export interface Work {
  /** The embedded database has one connection: a query on anything but this would wait for ever. */
  readonly transaction: Transaction;
  readonly sql: Sql;
  readonly publish: (publication: Publication) => void;
  readonly afterCommit: (action: () => void) => void;
}

/** Runs inside the work that published the events, and may write and publish more. */
export type Subscriber = (work: Work, published: readonly Publication[]) => Promise<void>;

export interface Logged extends Publication {
  readonly version: number;
  readonly at: Date;
}

/** Runs last in the work, once its events have versions. Other writers wait for it, so it must take no lock. */
export type Relay = (work: Work, logged: readonly Logged[]) => Promise<void>;

/** The one way to write, apart from the single statement that commits ordinary play. */
@Injectable()
export class UnitOfWork {
  private readonly subscribers: Subscriber[] = [];
  private readonly relays: Relay[] = [];
  private readonly queues = new Map<string, { limit: LimitFunction; users: number }>();
  private readonly everyone: LimitFunction;
  private readonly perOwner: number;

  constructor(
    private readonly prisma: Prisma,
    private readonly feed: LiveFeed,
    private readonly clock: Clock,
    { pool }: Database,
  ) {
    const connections = Math.max(1, pool.options.max - CONNECTIONS_KEPT_FREE);
    this.everyone = pLimit(connections);
    this.perOwner = Math.min(CONNECTIONS_PER_OWNER, Math.ceil(connections / 2));
  }

  subscribe(subscriber: Subscriber): void {
    this.subscribers.push(subscriber);
  }

  relay(relay: Relay): void {
    this.relays.push(relay);
  }

  /**
   * Writes of one owner queue here, and not in the pool that all share.
   * After a deadlock `write` runs again, so it must change nothing outside its work.
   */
  async run<Result>(owner: Owner, write: (work: Work) => Promise<Result>): Promise<Result> {
    const queue = this.queues.get(owner.id) ?? { limit: pLimit(this.perOwner), users: 0 };
    this.queues.set(owner.id, queue);
    queue.users++;
    try {
      return await queue.limit(async () => {
        for (let tries = 1; ; tries++) {
          try {
            return await this.everyone(() => this.commit(write));
          } catch (error) {
            if (tries === TRIES_AFTER_DEADLOCK || !isDeadlock(error)) throw error;
          }
        }
      });
    } finally {
      if (--queue.users === 0) this.queues.delete(owner.id);
    }
  }

  private async commit<Result>(write: (work: Work) => Promise<Result>): Promise<Result> {
    const published: Publication[] = [];
    const actions: (() => void)[] = [];
    const result = await this.prisma.$transaction(async (transaction) => {
      const work: Work = {
        transaction,
        sql: sqlIn(transaction),
        publish: (publication) => published.push(publication),
        afterCommit: (action) => actions.push(action),
      };
      const written = await write(work);
      for (let seen = 0; seen < published.length;) {
        const news = published.slice(seen);
        seen = published.length;
        for (const subscriber of this.subscribers) await subscriber(work, news);
      }
      if (published.length > 0) {
        const logged = await log(work.sql, published, this.clock.now());
        for (const relay of this.relays) await relay(work, logged);
      }
      return written;
    });
    for (const id of new Set(published.map(({ stream }) => stream.id))) this.feed.announce(id);
    for (const action of actions) action();
    return result;
  }
}

// The stream's row stays locked until the commit, so versions have no gaps and follow the order of
// commits. That is why this is the work's last step.
const LOG = {
  name: 'log-events',
  text: `
  WITH given AS (
    SELECT * FROM json_to_recordset($1::json) AS given (place int, id uuid, kind text, type text, data jsonb)
  ), grown AS (
    INSERT INTO streams (id, kind, version)
    SELECT id, kind, count(*) FROM given GROUP BY id, kind ORDER BY id, kind
    ON CONFLICT (id, kind) DO UPDATE SET version = streams.version + EXCLUDED.version
    RETURNING id, kind, version
  )
  INSERT INTO events (stream_id, kind, version, type, schema_version, data, at)
  SELECT id, kind, version + 1 - row_number() OVER (PARTITION BY id, kind ORDER BY place DESC),
    type, 1, data, $2::timestamptz
  FROM given JOIN grown USING (id, kind)
  RETURNING stream_id AS id, kind, version, type, data`,
};

async function log(sql: Sql, published: readonly Publication[], at: Date): Promise<Logged[]> {
  const rows = published.map(({ stream, event: { type, ...data } }, place) => ({
    place,
    ...stream,
    type,
    data,
  }));
  const stored = await sql<StreamName & { version: number; type: string; data: object }>(LOG, [
    JSON.stringify(rows),
    at.toISOString(),
  ]);
  return stored
    .sort((one, other) => one.version - other.version)
    .map(({ id, kind, version, type, data }) => ({
      stream: { id, kind },
      event: { type, ...data },
      version,
      at,
    }));
}

function isDeadlock(error: unknown): boolean {
  const { code, message } = error as { code?: string; message?: string };
  return code === 'P2034' || /\b40P01\b/.test(String(message));
}
