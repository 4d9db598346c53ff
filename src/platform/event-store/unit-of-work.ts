import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { Database } from '../database/database.js';
import { Prisma, type Transaction, sqlIn } from '../database/prisma.js';
import type { Sql } from '../database/sql.js';
import { Clock } from '../time/clock.js';
import { LiveFeed } from './live-feed.js';
import { type Publication, type StoredPublication, storePublications } from './publisher.js';

/** Of the pool's connections, how many one owner's writes may hold, or wait for locks on. */
const CONNECTIONS_PER_OWNER = 3;
/** No transaction takes these, so that keys can be checked and rolls stored whatever else waits. */
const CONNECTIONS_KEPT_FREE = 2;
const TRIES_AFTER_DEADLOCK = 3;

/** Whose write it is: a club. */
export interface WritingClub {
  readonly id: string;
  /** The key that writes, and so the author of what is published. The server's own doing has none. */
  readonly keyId?: string | null;
  /** Runs first in each of its works, and may throw to refuse it. */
  readonly precondition?: (work: Work) => Promise<void>;
}

/** One transaction. Its rows, events and jobs are committed together or not at all. */
export interface Work {
  readonly owner: WritingClub;
  /** The embedded database has one connection: a query on anything but this would wait for ever. */
  readonly transaction: Transaction;
  readonly sql: Sql;
  readonly publish: (publication: Publication) => void;
  readonly afterCommit: (action: () => void) => void;
}

export interface Subscriber {
  readonly wants: (publication: Publication) => boolean;
  /** Runs inside the work that published the events, and may write and publish more. */
  readonly react: (work: Work, published: readonly Publication[]) => Promise<void>;
}

type Relay = (work: Work, stored: readonly StoredPublication[]) => Promise<void>;

/** The one way to write, apart from the single statement that appends an ordinary roll. */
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

  /**
   * `relay` is a work's last step, and gets its publications with their versions. Their streams are
   * locked by then, so it must neither take a lock nor publish.
   */
  afterPublishing(relay: Relay): void {
    this.relays.push(relay);
  }

  /**
   * Writes of one owner queue here, and not in the pool that all share.
   * After a deadlock `write` runs again, so it must change nothing outside its work.
   */
  async run<Result>(owner: WritingClub, write: (work: Work) => Promise<Result>): Promise<Result> {
    const queue = this.queues.get(owner.id) ?? { limit: pLimit(this.perOwner), users: 0 };
    this.queues.set(owner.id, queue);
    queue.users++;
    try {
      return await queue.limit(async () => {
        for (let tries = 1; ; tries++) {
          try {
            return await this.everyone(() => this.commit(owner, write));
          } catch (error) {
            if (tries === TRIES_AFTER_DEADLOCK || !isDeadlock(error)) throw error;
          }
        }
      });
    } finally {
      if (--queue.users === 0) this.queues.delete(owner.id);
    }
  }

  private async commit<Result>(
    owner: WritingClub,
    write: (work: Work) => Promise<Result>,
  ): Promise<Result> {
    const published: Publication[] = [];
    const actions: (() => void)[] = [];
    const result = await this.prisma.$transaction(async (transaction) => {
      let author = owner.keyId ?? null;
      const work: Work = {
        owner,
        transaction,
        sql: sqlIn(transaction),
        publish: (publication) => published.push({ keyId: author, ...publication }),
        afterCommit: (action) => actions.push(action),
      };
      await owner.precondition?.(work);
      const written = await write(work);
      for (let seen = 0; seen < published.length;) {
        const news = published.slice(seen);
        seen = published.length;
        for (const { wants, react } of this.subscribers) {
          const wanted = news.filter(wants);
          if (wanted.length === 0) continue;
          // Commands of several keys can share a work, and what follows from one has its author.
          author = wanted[0]?.keyId ?? null;
          await react(work, wanted);
        }
      }
      if (published.length > 0) {
        const stored = await storePublications(work.sql, published, this.clock.now());
        for (const relay of this.relays) await relay(work, stored);
      }
      return written;
    });
    for (const { stream } of published) this.feed.announce(stream.id);
    for (const action of actions) action();
    return result;
  }
}

function isDeadlock(error: unknown): boolean {
  const { code, message } = error as { code?: string; message?: string };
  return code === 'P2034' || /\b40P01\b/.test(String(message));
}
