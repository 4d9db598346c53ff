import { setTimeout as pause } from 'node:timers/promises';
import type pg from 'pg';
import { type Sql, sqlOn } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { type AppendMode, Appender } from './append.js';
import {
  type Change,
  type CommandResult,
  type DecidedGroup,
  type QueuedCommand,
  appendFor,
  decideGroup,
} from './command-group.js';
import { lockStream } from './event-log.js';
import { HeadCache } from './head-cache.js';
import { LiveFeed } from './live-feed.js';
import { type Premise, UnconfirmedPremise } from './premise.js';
import type { Publication, Publisher } from './publisher.js';
import { PAUSE_MS, SharedCommits } from './shared-commits.js';
import type { Head, Replay, StreamKind } from './stream-kind.js';
import { type Owner, UnitOfWork, type Work } from './unit-of-work.js';

const COMMANDS_PER_COMMIT = 256;
/** After this many lost races a writer takes the lock, so that a busy replica cannot starve it. */
const OPTIMISTIC_TRIES = 2;
/** A stream that does not exist yet has no row to lock, so its first race can still be lost. */
const LOCKED_TRIES = 2;

interface Waiting<State, Command> extends QueuedCommand<Command> {
  readonly owner: Owner | undefined;
  readonly premise: Premise | undefined;
  readonly resolve: (outcome: CommandResult<State>) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * What must be committed together with some of a stream's events.
 * It may be asked more than once about one command, so it must not write by itself.
 */
export type Reaction<State, Event> = (
  id: string,
  change: Change<State, Event>,
  owner: Owner,
) => Consequences;

export interface Consequences {
  /** These go in the shared statement too, unless a feature subscribes to them. */
  readonly publications: readonly Publication[];
  /** Anything else, such as a job. It takes a unit of work. */
  readonly write?: Write;
}

type Write = (work: Work) => Promise<void>;

/** Runs the commands of all streams of one kind: one queue a stream, and no answer before the commit. */
export class Streams<State, Command, Event extends GameEvent> {
  private readonly sql: Sql;
  private readonly appender: Appender;
  private readonly queues = new Map<string, Waiting<State, Command>[]>();
  private readonly shared: SharedCommits;
  readonly heads: HeadCache<State, Command, Event>;

  constructor(
    readonly kind: StreamKind<State, Command, Event>,
    pool: pg.Pool,
    private readonly feed: LiveFeed,
    private readonly unitOfWork: UnitOfWork,
    private readonly publisher: Publisher,
    private readonly reaction?: Reaction<State, Event>,
  ) {
    this.sql = sqlOn(pool);
    this.appender = new Appender(kind, publisher);
    this.shared = new SharedCommits(this.sql, this.appender);
    this.heads = new HeadCache(kind, this.sql);
  }

  /**
   * A command may be decided more than once, so any dice must already be in it.
   * If it has to wait for a lock, it does so on one of its owner's connections.
   * With a premise it is either answered from a shared statement, or rejected as `UnconfirmedPremise`.
   */
  execute(
    id: string,
    command: Command,
    keyId: string | null,
    owner: Owner,
    premise?: Premise,
  ): Promise<CommandResult<State>> {
    return this.enqueue(id, command, keyId, owner, premise);
  }

  /** The stream with everything that any replica has answered for. */
  read(id: string): Promise<Head<State>> {
    return this.enqueue(id, null, null, undefined);
  }

  /** Runs a command in the caller's work, for writes that span streams or ordinary rows. */
  async executeIn(
    work: Work,
    id: string,
    command: Command | null,
    keyId: string | null,
  ): Promise<CommandResult<State>> {
    const { results } = await this.commitLocked(work, id, [{ command, keyId }]);
    const [result] = results;
    if (result?.status !== 'fulfilled') throw result?.reason;
    return result.value;
  }

  /** Begins streams whose ids nobody else knows yet, so they need no lock and share a statement. No reaction runs. */
  async beginIn(
    work: Work,
    commands: readonly (readonly [id: string, Command])[],
    keyId: string | null,
  ): Promise<void> {
    const empty = { state: this.kind.initial, version: 0, lastAt: null };
    const appends = commands.map(([id, command]) => {
      const decided = decideGroup(this.kind, empty, [{ command, keyId }]);
      if (decided.events.length === 0)
        throw new Error(`The first command of ${id} caused no event.`);
      return appendFor(this.kind, id, decided);
    });
    await this.appender.append(work.sql, appends, 'alone');
  }

  private enqueue(
    id: string,
    command: Command | null,
    keyId: string | null,
    owner: Owner | undefined,
    premise?: Premise,
  ): Promise<CommandResult<State>> {
    return new Promise((resolve, reject) => {
      const waiting = { command, keyId, owner, premise, resolve, reject };
      const queue = this.queues.get(id);
      if (queue) queue.push(waiting);
      else void this.drain(id, [waiting]);
    });
  }

  private async drain(id: string, queue: Waiting<State, Command>[]): Promise<void> {
    this.queues.set(id, queue);
    // Requests are let in a batch at a time. This lets the rest of the batch join the first.
    await Promise.resolve();
    while (queue.length > 0) await this.answer(id, queue.splice(0, COMMANDS_PER_COMMIT));
    this.queues.delete(id);
  }

  private async answer(id: string, group: readonly Waiting<State, Command>[]): Promise<void> {
    try {
      (await this.commit(id, group)).results.forEach((result, index) => {
        const waiting = group[index];
        if (waiting?.premise) waiting.premise.confirmed = true;
        if (result.status === 'fulfilled') waiting?.resolve(result.value);
        else waiting?.reject(result.reason);
      });
    } catch (error) {
      const unaffected = [];
      for (const waiting of group) {
        if (error instanceof UnconfirmedPremise && !waiting.premise) unaffected.push(waiting);
        else waiting.reject(error);
      }
      // They go on alone, or newcomers with premises could turn them back for ever.
      if (unaffected.length > 0) await this.answer(id, unaffected);
    }
  }

  /** A group with premises is settled by its first shared statement, or not at all. */
  private async commit(
    id: string,
    group: readonly Waiting<State, Command>[],
  ): Promise<DecidedGroup<State, Event>> {
    const premises = group.map(({ premise }) => premise).filter((premise) => premise !== undefined);
    // Only a read has no owner, and a group of reads writes nothing.
    const owner = group.find(({ owner }) => owner)?.owner ?? { id };
    const inWork = (
      write: (work: Work) => Promise<DecidedGroup<State, Event>>,
    ): Promise<DecidedGroup<State, Event>> => this.unitOfWork.run(owner, write);

    const cached = this.heads.get(id);
    let head = cached ?? (await this.refresh(id));
    for (let tries = 1; ; tries++) {
      const startedAt = performance.now();
      const decided = decideGroup(this.kind, head, group);
      // Seating a hall takes long, and so will working out its rows.
      if (performance.now() - startedAt > PAUSE_MS) await pause(PAUSE_MS);
      if (decided.events.length === 0) {
        if (premises.length > 0) return this.confirm(id, decided, premises);
        // Without an append, only a read can reveal that the cache was stale.
        if (tries > 1 || !cached) return decided;
        const before = head;
        head = await this.refresh(id);
        if (head === before) return decided;
        continue;
      }
      const { publications, writes } = this.consequencesOf(id, decided, owner);
      if (writes.length > 0 || publications.some((each) => this.unitOfWork.hasSubscriber(each))) {
        if (premises.length > 0) throw new UnconfirmedPremise();
        return inWork(async (work) =>
          (await this.store(work, id, decided, 'alone'))
            ? decided
            : this.commitLocked(work, id, group),
        );
      }

      const lastAt = await this.shared.commit(
        Object.assign(appendFor(this.kind, id, decided), { publications, premises }),
      );
      if (lastAt !== null) {
        this.committed(id, decided.head, lastAt);
        this.publisher.announce(publications);
        return decided;
      }
      if (premises.length > 0) throw new UnconfirmedPremise();
      const before = head;
      if (tries < OPTIMISTIC_TRIES) head = await this.refresh(id);
      // If the log has not moved, a lock was in the way.
      if (head === before) return inWork((work) => this.commitLocked(work, id, group));
    }
  }

  /** An append of no events checks the cache and the premises, where two queries would otherwise. */
  private async confirm(
    id: string,
    decided: DecidedGroup<State, Event>,
    premises: readonly Premise[],
  ): Promise<DecidedGroup<State, Event>> {
    // It would begin a stream that does not exist.
    if (decided.start.version === 0) throw new UnconfirmedPremise();
    const lastAt = await this.shared.commit({ ...appendFor(this.kind, id, decided), premises });
    if (lastAt === null) throw new UnconfirmedPremise();
    return decided;
  }

  private consequencesOf(
    id: string,
    { changes }: DecidedGroup<State, Event>,
    owner: Owner,
  ): { publications: Publication[]; writes: Write[] } {
    const publications: Publication[] = [];
    const writes: Write[] = [];
    for (const change of changes) {
      const consequences = this.reaction?.(id, change, owner);
      if (consequences) publications.push(...consequences.publications);
      if (consequences?.write) writes.push(consequences.write);
    }
    return { publications, writes };
  }

  private async refresh(id: string): Promise<Replay<State>> {
    const head = await this.heads.read(this.sql, id);
    this.heads.set(id, head);
    return head;
  }

  private committed(id: string, { state, version }: Head<State>, lastAt: number): void {
    this.heads.set(id, { state, version, lastAt });
    this.feed.announce(id);
  }

  private async commitLocked(
    work: Work,
    id: string,
    group: readonly QueuedCommand<Command>[],
  ): Promise<DecidedGroup<State, Event>> {
    for (let tries = 0; tries < LOCKED_TRIES; tries++) {
      await lockStream(work.sql, { kind: this.kind.name, id });
      const decided = decideGroup(this.kind, await this.heads.read(work.sql, id), group);
      if (await this.store(work, id, decided, 'checked')) return decided;
    }
    throw new Error(
      `The version of stream ${id} is not that of its events. Run "headtable verify".`,
    );
  }

  /** Gives false if the stream was not as the group expected. */
  private async store(
    work: Work,
    id: string,
    decided: DecidedGroup<State, Event>,
    mode: AppendMode,
  ): Promise<boolean> {
    if (decided.events.length === 0) return true;
    const [lastAt = null] = await this.appender.append(
      work.sql,
      [appendFor(this.kind, id, decided)],
      mode,
    );
    if (lastAt === null) return false;
    const { publications, writes } = this.consequencesOf(id, decided, work.owner);
    publications.forEach(work.publish);
    for (const write of writes) await write(work);
    work.afterCommit(() => {
      this.committed(id, decided.head, lastAt);
    });
    return true;
  }
}
