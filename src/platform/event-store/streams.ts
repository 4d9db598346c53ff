import { LRUCache } from 'lru-cache';
import type pg from 'pg';
import { Batcher } from '../database/batcher.js';
import { isOutage } from '../database/outage.js';
import { type Sql, sqlOn } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { type Append, append } from './append.js';
import {
  type Change,
  type CommandResult,
  type DecidedGroup,
  type QueuedCommand,
  decideGroup,
} from './command-group.js';
import { catchUp, lockStream } from './event-log.js';
import { LiveFeed } from './live-feed.js';
import type { Head, StreamKind } from './stream-kind.js';
import { UnitOfWork, type Work } from './unit-of-work.js';

/** The cache is measured in events, which is what a state's memory grows with. */
const CACHED_EVENTS = 400_000;
const EVENTS_PER_EMPTY_STATE = 50;
const STREAMS_PER_COMMIT = 64;
const COMMANDS_PER_COMMIT = 256;
/** After this many lost races a writer takes the lock, so that a busy replica cannot starve it. */
const OPTIMISTIC_TRIES = 2;

interface Waiting<State, Command> extends QueuedCommand<Command> {
  readonly resolve: (outcome: CommandResult<State>) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * What must be committed together with some of a stream's events, such as a job or another feed's news.
 * It gives null for a change that needs nothing, which then keeps its single shared statement.
 * It may be asked twice about one command, so only the function that it gives may write.
 */
export type Reaction<State, Event> = (
  id: string,
  change: Change<State, Event>,
) => ((work: Work) => Promise<void>) | null;

/** Runs the commands of all streams of one kind: one queue a stream, and no answer before the commit. */
export class Streams<State, Command, Event extends GameEvent> {
  private readonly sql: Sql;
  private readonly queues = new Map<string, Waiting<State, Command>[]>();
  private readonly commits = new Batcher(
    (appends: Append[]) => this.commitTogether(appends),
    STREAMS_PER_COMMIT,
    // The next commit should be on its way while the answers to the last are being written.
    queueMicrotask,
  );
  private readonly heads = new LRUCache<string, Head<State>>({
    maxSize: CACHED_EVENTS,
    // A stream that outgrows the cache still has to stay in it, or each roll would replay it.
    sizeCalculation: ({ version }) => Math.min(EVENTS_PER_EMPTY_STATE + version, CACHED_EVENTS / 2),
  });

  constructor(
    readonly kind: StreamKind<State, Command, Event>,
    pool: pg.Pool,
    private readonly feed: LiveFeed,
    private readonly unitOfWork: UnitOfWork,
    private readonly reaction?: Reaction<State, Event>,
  ) {
    this.sql = sqlOn(pool);
  }

  /** A command may be decided more than once, so any dice must already be in it. */
  execute(id: string, command: Command, keyId: string | null): Promise<CommandResult<State>> {
    return this.enqueue(id, { command, keyId });
  }

  /** The stream with everything that any replica has answered for. */
  read(id: string): Promise<Head<State>> {
    return this.enqueue(id, { command: null, keyId: null });
  }

  /**
   * Runs a command in the caller's work, for writes that span streams or ordinary rows.
   * It adds nothing to the cache, as the transaction may yet be rolled back.
   */
  async executeIn(
    work: Work,
    id: string,
    command: Command,
    keyId: string | null,
  ): Promise<CommandResult<State>> {
    const { results } = await this.commitLocked(work, id, [{ command, keyId }], this.heads.get(id));
    const [result] = results;
    if (result?.status !== 'fulfilled') throw result?.reason;
    return result.value;
  }

  private enqueue(
    id: string,
    { command, keyId }: QueuedCommand<Command>,
  ): Promise<CommandResult<State>> {
    return new Promise((resolve, reject) => {
      const waiting = { command, keyId, resolve, reject };
      const queue = this.queues.get(id);
      if (queue) queue.push(waiting);
      else void this.drain(id, [waiting]);
    });
  }

  private async drain(id: string, queue: Waiting<State, Command>[]): Promise<void> {
    this.queues.set(id, queue);
    // Requests are let in a batch at a time. This lets the rest of the batch join the first.
    await Promise.resolve();
    while (queue.length > 0) {
      const group = queue.splice(0, COMMANDS_PER_COMMIT);
      try {
        const decided = await this.commit(id, group);
        this.heads.set(id, decided.head);

        decided.results.forEach((result, index) => {
          if (result.status === 'fulfilled') group[index]?.resolve(result.value);
          else group[index]?.reject(result.reason);
        });
      } catch (error) {
        // The commit may or may not have landed; only the database knows.
        this.heads.delete(id);
        for (const { reject } of group) reject(error);
      }
    }
    this.queues.delete(id);
  }

  private async commit(
    id: string,
    group: readonly QueuedCommand<Command>[],
  ): Promise<DecidedGroup<State, Event>> {
    let head = this.heads.get(id);
    for (let tries = 0; tries < OPTIMISTIC_TRIES; tries++) {
      const trustsCache = tries === 0 && head !== undefined;
      if (!head || !trustsCache) head = await catchUp(this.sql, this.kind, id, head);
      const decided = decideGroup(this.kind, id, head, group);
      if (decided.changes.some((change) => this.reaction?.(id, change))) break;
      // Without an append, nothing would reveal that the cache was stale.
      if (!decided.append && !trustsCache) return decided;
      if (decided.append && (await this.commits.ask(decided.append))) {
        this.feed.announce(id);
        return decided;
      }
    }
    return this.unitOfWork.run({ id }, (work) => this.commitLocked(work, id, group, head));
  }

  private async commitLocked(
    work: Work,
    id: string,
    group: readonly QueuedCommand<Command>[],
    head?: Head<State>,
  ): Promise<DecidedGroup<State, Event>> {
    const transaction = work.sql;
    // A stream that does not exist yet has no row to lock, so its first race can still be lost.
    for (;;) {
      await lockStream(transaction, { kind: this.kind.name, id });
      const decided = decideGroup(
        this.kind,
        id,
        await catchUp(transaction, this.kind, id, head),
        group,
      );
      if (!decided.append) return decided;
      const [stored] = await append(transaction, this.kind, [decided.append]);
      if (stored) {
        for (const change of decided.changes) await this.reaction?.(id, change)?.(work);
        work.afterCommit(() => {
          this.feed.announce(id);
        });
        return decided;
      }
      await this.checkLogIsWhole(transaction, id);
    }
  }

  /** A version ahead of the last event can never be matched, and would be retried for ever. */
  private async checkLogIsWhole(transaction: Sql, id: string): Promise<void> {
    const [damage] = await transaction<{ version: number }>(
      `SELECT version FROM streams WHERE id = $1::uuid AND kind = $2 AND version IS DISTINCT FROM
         (SELECT max(version) FROM events WHERE stream_id = $1::uuid AND kind = $2)`,
      [id, this.kind.name],
    );
    if (damage)
      throw new Error(`Stream ${id} is at version ${damage.version}, but its events are not.`);
  }

  private async commitTogether(appends: Append[]): Promise<(boolean | Promise<boolean>)[]> {
    try {
      return await append(this.sql, this.kind, appends);
    } catch (error) {
      // Postgres refused the whole statement. One by one, only the stream at fault will fail.
      const refused = (error as Partial<pg.DatabaseError>).severity === 'ERROR' && !isOutage(error);
      if (!refused || appends.length === 1) throw error;
      return appends.map(async (one) => (await append(this.sql, this.kind, [one])).every(Boolean));
    }
  }
}
