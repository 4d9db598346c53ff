import { LRUCache } from 'lru-cache';
import { Batcher } from '../database/batcher.js';
import { isOutage } from '../database/outage.js';
import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { type Append, appendEvents, createStreams } from './append.js';
import {
  type Change,
  type CommandResult,
  type DecidedGroup,
  type QueuedCommand,
  decideGroup,
  onlyResult,
} from './command-group.js';
import { catchUp, emptyStream, lockStream } from './event-log.js';
import { History } from './history.js';
import type { LiveFeed } from './live-feed.js';
import { changesRows, project } from './projections.js';
import type { Publication } from './publisher.js';
import type { Head, Replay, StreamKind } from './stream-kind.js';
import type { WritingClub, UnitOfWork, Work } from './unit-of-work.js';

const COMMANDS_PER_COMMIT = 256;
const STREAMS_PER_APPEND = 64;
/** The cache is measured in events, which is what a state's memory grows with. */
const CACHED_EVENTS = 1_000_000;
const EVENTS_PER_EMPTY_STATE = 50;

interface Waiting<State, Command> extends QueuedCommand<Command> {
  /** A read has none. */
  readonly owner?: WritingClub;
  readonly resolve: (result: CommandResult<State>) => void;
  readonly reject: (error: unknown) => void;
}

/** Says what must be committed with a command's events. It may be asked twice, so it must not write. */
export type Reaction<State, Event> = (
  id: string,
  change: Change<State, Event>,
  owner: WritingClub,
) => Consequences;

export interface Consequences {
  readonly publications: readonly Publication[];
  /** Anything else, such as adding a job. */
  readonly write?: (work: Work) => Promise<void>;
}

/** Runs the commands of all streams of one kind: load, decide, commit, and only then answer. */
export class Streams<State, Command, Event extends GameEvent> {
  readonly history: History<State, Command, Event>;
  private readonly queues = new Map<string, Waiting<State, Command>[]>();
  /** No answer rests on a cached state until the database has confirmed it, by an append or a read. */
  private readonly cache = new LRUCache<string, Replay<State>>({
    maxSize: CACHED_EVENTS,
    // A stream that outgrows the cache still has to stay in it, or each roll would replay it.
    sizeCalculation: ({ version }) => Math.min(EVENTS_PER_EMPTY_STATE + version, CACHED_EVENTS / 2),
  });
  private readonly appends = new Batcher(
    (appends: Append[]) => this.appendTogether(appends),
    STREAMS_PER_APPEND,
  );

  constructor(
    readonly kind: StreamKind<State, Command, Event>,
    private readonly sql: Sql,
    private readonly feed: LiveFeed,
    private readonly unitOfWork: UnitOfWork,
    private readonly reaction: Reaction<State, Event> = () => ({ publications: [] }),
  ) {
    this.history = new History(kind, sql);
  }

  get cachedEvents(): number {
    return this.cache.calculatedSize;
  }

  /** A command may be decided more than once, so any dice must already be in it. */
  execute(
    id: string,
    command: Command,
    keyId: string | null,
    owner: WritingClub,
  ): Promise<CommandResult<State>> {
    return this.enqueue(id, { command, keyId, owner });
  }

  /** The stream with everything that any replica has answered for. */
  read(id: string): Promise<Head<State>> {
    return this.enqueue(id, { command: null, keyId: null });
  }

  /** What `execute` would give, with nothing stored. So the version stays the stream's own. */
  async rehearse(id: string, command: Command): Promise<CommandResult<State>> {
    const { state, version } = await this.read(id);
    const start = { state, version, lastAt: null };
    return {
      ...onlyResult(decideGroup(this.kind, id, start, [{ command, keyId: null }])),
      version,
    };
  }

  /** Runs a command in the caller's work, for writes that span streams or ordinary rows. */
  async executeIn(
    work: Work,
    id: string,
    command: Command,
    keyId: string | null,
  ): Promise<CommandResult<State>> {
    return onlyResult(await this.commitIn(work, id, [{ command, keyId }]));
  }

  /** Locks the stream until the work ends, and gives it as the work sees it. */
  async readIn(work: Work, id: string): Promise<Replay<State>> {
    await lockStream(work.sql, { kind: this.kind.name, id });
    return catchUp(work.sql, this.kind, id, this.cache.get(id));
  }

  /** Begins many streams at once, for an import. Their ids must be new. No reaction runs. */
  async beginIn(
    work: Work,
    commands: readonly (readonly [id: string, Command])[],
    keyId: string | null,
  ): Promise<void> {
    const groups = commands.map(([id, command]) =>
      decideGroup(this.kind, id, emptyStream(this.kind), [{ command, keyId }]),
    );
    const refused = groups.find(({ events }) => events.length === 0);
    if (refused) throw new Error(`The first command of ${refused.id} caused no event.`);
    await createStreams(
      work.sql,
      this.kind.name,
      groups.map(({ id }) => id),
    );
    await appendEvents(
      work.sql,
      this.kind,
      groups.map((group) => appendOf(group, null)),
    );
    await project(work.sql, this.kind.projections, groups);
  }

  private enqueue(
    id: string,
    queued: QueuedCommand<Command> & { owner?: WritingClub },
  ): Promise<CommandResult<State>> {
    return new Promise((resolve, reject) => {
      const waiting = { ...queued, resolve, reject };
      const queue = this.queues.get(id);
      if (queue) queue.push(waiting);
      else void this.drain(id, [waiting]);
    });
  }

  /** The commands that queue up during one commit share the next. */
  private async drain(id: string, queue: Waiting<State, Command>[]): Promise<void> {
    this.queues.set(id, queue);
    // Lets commands that arrived together with the first join its group.
    await Promise.resolve();
    while (queue.length > 0) {
      const group = queue.splice(0, COMMANDS_PER_COMMIT);
      try {
        (await this.commit(id, group)).results.forEach((result, index) => {
          if (result.status === 'fulfilled') group[index]?.resolve(result.value);
          else group[index]?.reject(result.reason);
        });
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.queues.delete(id);
  }

  private async commit(
    id: string,
    group: readonly Waiting<State, Command>[],
  ): Promise<DecidedGroup<State, Event>> {
    const cached = this.cache.get(id);
    let decided = decideGroup(this.kind, id, cached ?? (await this.load(id)), group);
    // With nothing to append, only a read can show that the cache is stale.
    if (cached && decided.events.length === 0)
      decided = decideGroup(this.kind, id, await this.load(id), group);
    const owner = group.find(({ owner }) => owner)?.owner;
    if (!owner || decided.events.length === 0) return decided;

    // An ordinary roll needs only the append, which is atomic by itself. With a transaction around
    // it, single rolls would fall short of the rate in docs/performance.md.
    if (this.storesOnlyEvents(decided, owner)) {
      const lastAt = await this.appends.ask(appendOf(decided, decided.start.lastAt));
      if (lastAt !== null) return this.committed(decided, lastAt);
    }
    return this.unitOfWork.run(owner, (work) => this.commitIn(work, id, group, decided));
  }

  /** `earlier` is reused if the stream has not moved since, as seating a hall takes long. */
  private async commitIn(
    work: Work,
    id: string,
    group: readonly QueuedCommand<Command>[],
    earlier?: DecidedGroup<State, Event>,
  ): Promise<DecidedGroup<State, Event>> {
    const start = await this.readIn(work, id);
    const decided = start === earlier?.start ? earlier : decideGroup(this.kind, id, start, group);
    if (decided.events.length === 0) return decided;

    if (start.version === 0) await createStreams(work.sql, this.kind.name, [id]);
    const [lastAt = null] = await appendEvents(work.sql, this.kind, [appendOf(decided, null)]);
    if (lastAt === null) {
      // A new stream had no row to lock, so another writer may have begun it.
      if (start.version === 0 && (await this.readIn(work, id)).version > 0)
        return this.commitIn(work, id, group);
      throw new Error(
        `The version of stream ${id} is not that of its events. Run "headtable verify".`,
      );
    }

    await project(work.sql, this.kind.projections, [decided]);
    for (const change of decided.changes) {
      const { publications, write } = this.reaction(id, change, work.owner);
      for (const publication of publications) work.publish({ ...publication, keyId: change.keyId });
      await write?.(work);
    }
    work.afterCommit(() => this.committed(decided, lastAt));
    return decided;
  }

  private storesOnlyEvents(decided: DecidedGroup<State, Event>, owner: WritingClub): boolean {
    const reacts = decided.changes.some((change) => {
      const { publications, write } = this.reaction(decided.id, change, owner);
      return publications.length > 0 || write !== undefined;
    });
    return !reacts && !changesRows(this.kind.projections, decided);
  }

  private async appendTogether(appends: Append[]): Promise<(number | null)[]> {
    try {
      return await appendEvents(this.sql, this.kind, appends);
    } catch (error) {
      if (isOutage(error)) throw error;
      // Each stream goes on to a transaction of its own, where only the one at fault fails.
      return appends.map(() => null);
    }
  }

  private async load(id: string): Promise<Replay<State>> {
    const head = await catchUp(this.sql, this.kind, id, this.cache.get(id));
    this.cache.set(id, head);
    return head;
  }

  private committed(
    decided: DecidedGroup<State, Event>,
    lastAt: number,
  ): DecidedGroup<State, Event> {
    this.cache.set(decided.id, { ...decided.head, lastAt });
    this.feed.announce(decided.id);
    return decided;
  }
}

function appendOf<State>(
  { id, start, events }: DecidedGroup<State, GameEvent>,
  expectedLastAt: number | null,
): Append {
  return { id, expectedVersion: start.version, expectedLastAt, events };
}
