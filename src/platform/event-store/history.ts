import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { type StoredEvent, catchUp, currentForm, emptyStream, readEvents } from './event-log.js';
import type { Replay, StreamKind } from './stream-kind.js';

const EVENTS_BETWEEN_CHECKPOINTS = 1000;
const CACHED_EVENTS = 150_000;

/** The past of one kind's streams: their events in today's form, and their state at any version. */
export class History<State, Command, Event extends GameEvent> {
  /** By stream: its state at every thousandth version, from 0. They share most of their memory. */
  private readonly checkpoints = new LRUCache<string, Replay<State>[]>({
    maxSize: CACHED_EVENTS,
    sizeCalculation: (saved) => Math.min(saved.length * EVENTS_BETWEEN_CHECKPOINTS, CACHED_EVENTS),
  });
  private readonly queues = new LRUCache<string, LimitFunction>({
    max: 1000,
    memoMethod: () => pLimit(1),
  });

  constructor(
    private readonly kind: StreamKind<State, Command, Event>,
    private readonly sql: Sql,
  ) {}

  /** One reader's replays run one at a time, so that she takes one connection however many she asks for. */
  stateAt(reader: string, id: string, version: number): Promise<State> {
    return this.queues.memo(reader)(() => this.replay(id, version));
  }

  async events(id: string, after: number, limit?: number): Promise<StoredEvent[]> {
    const { kind } = this;
    const page = await readEvents(this.sql, { kind: kind.name, id }, after, limit);
    if (page.every(({ schemaVersion }) => schemaVersion === kind.schemaVersion)) return page;

    // `upcast` needs the state before each event.
    let state: State = await this.stateAt(id, id, after);
    return page.map((stored) => {
      const event = currentForm(kind, stored, state);
      state = kind.evolve(state, event);
      return { ...stored, event, schemaVersion: kind.schemaVersion };
    });
  }

  private async replay(id: string, version: number): Promise<State> {
    const saved = [...(this.checkpoints.get(id) ?? [emptyStream(this.kind)])];
    const wanted = Math.floor(version / EVENTS_BETWEEN_CHECKPOINTS);
    const nearest = Math.min(wanted, saved.length - 1);
    let head = saved[nearest];
    for (let place = nearest; place <= wanted; place++)
      head = saved[place] = await this.advance(id, head, place * EVENTS_BETWEEN_CHECKPOINTS);
    this.checkpoints.set(id, saved);
    return (await this.advance(id, head, version)).state;
  }

  private async advance(
    id: string,
    from: Replay<State> | undefined,
    version: number,
  ): Promise<Replay<State>> {
    const head = await catchUp(this.sql, this.kind, id, from, version);
    if (head.version < version) throw new Error(`Event ${head.version + 1} of ${id} is missing.`);
    return head;
  }
}
