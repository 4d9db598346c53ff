import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { nightStreamKind } from '../../../nights/night-progress.js';
import type { StoredEvent } from '../../../platform/event-store/event-log.js';
import { EventStore } from '../../../platform/event-store/event-store.js';
import { giveWay } from '../../../platform/time/slices.js';
import { peekTable } from '../rules/checks.js';
import { winnersOf } from '../rules/consequences.js';
import type { NightEvent } from '../rules/events.js';
import { evolve } from '../rules/evolve.js';
import { type BunkoNight, NOT_STARTED } from '../rules/night.js';
import { throwerFor } from '../rules/seats.js';

/** Few enough that other requests do not notice the wait. */
const EVENTS_AT_A_TIME = 100;
const EVENTS_BETWEEN_CHECKPOINTS = 10 * EVENTS_AT_A_TIME;
const CACHED_EVENTS = 150_000;

interface Checkpoint {
  readonly night: BunkoNight;
  readonly version: number;
  /** The time of its last event. After a restore the same version may be another event. */
  readonly at: number;
}

const BEGINNING: Checkpoint = { night: NOT_STARTED, version: 0, at: 0 };

/** Replays a night up to an earlier moment, without holding up play. */
@Injectable()
export class NightHistory {
  /** By night, oldest first. They share most of their memory. */
  private readonly checkpoints = new LRUCache<string, readonly Checkpoint[]>({
    maxSize: CACHED_EVENTS,
    sizeCalculation: (saved) => Math.min(saved.length * EVENTS_BETWEEN_CHECKPOINTS, CACHED_EVENTS),
  });
  private readonly queues = new LRUCache<string, LimitFunction>({
    max: 1000,
    memoMethod: () => pLimit(1),
  });

  constructor(private readonly store: EventStore) {}

  /** One reader's replays run one at a time, so that she takes one connection however many she asks for. */
  at(reader: string, id: string, version: number): Promise<BunkoNight> {
    return this.queues.memo(reader)(() => this.replay(id, version));
  }

  /** Adds to a run of consecutive events what version 0.1.0 did not store in them. */
  async complete(id: string, events: readonly StoredEvent[]): Promise<readonly StoredEvent[]> {
    const [first] = events;
    if (!first || !events.some(({ event }) => isIncomplete(event as NightEvent))) return events;
    let night = await this.at(id, id, first.version - 1);
    return events.map((stored) => {
      const event = stored.event as NightEvent;
      night = evolve(night, event);
      return isIncomplete(event) ? { ...stored, event: completed(night, event) } : stored;
    });
  }

  private async replay(id: string, wanted: number): Promise<BunkoNight> {
    const stream = { kind: nightStreamKind('bunko'), id };
    let saved = this.checkpoints.get(id) ?? [];
    let start = saved.findLast(({ version }) => version <= wanted) ?? BEGINNING;
    if (start !== BEGINNING) {
      const [last] = await this.store.events(stream, start.version - 1, 1);
      if (last?.at.getTime() !== start.at) [saved, start] = [[], BEGINNING];
    }

    let { night, version } = start;
    while (version < wanted) {
      const page = await this.store.events(
        stream,
        version,
        Math.min(EVENTS_AT_A_TIME, wanted - version),
      );
      const last = page.at(-1);
      if (last?.version !== version + page.length)
        throw new Error(`Event ${version + 1} of ${id} is missing.`);
      // The ids of rolls only serve to recognise retries, and would take most of the memory.
      night = {
        ...page.reduce((sofar, { event }) => evolve(sofar, event as NightEvent), night),
        rollIds: NOT_STARTED.rollIds,
      };
      version = last.version;
      if (version % EVENTS_BETWEEN_CHECKPOINTS === 0)
        saved = [...saved, { night, version, at: last.at.getTime() }];
      await giveWay();
    }
    if (saved.length > 0) this.checkpoints.set(id, saved);
    else this.checkpoints.delete(id);
    return night;
  }
}

type Incomplete = NightEvent<'RollThrown' | 'RollVoided' | 'RoundSettled'>;

function isIncomplete(event: NightEvent): event is Incomplete {
  if (event.type === 'RoundSettled') return event.winners === undefined;
  return (
    (event.type === 'RollThrown' || event.type === 'RollVoided') && event.playerId === undefined
  );
}

function completed(night: BunkoNight, event: Incomplete): NightEvent {
  if (event.type === 'RoundSettled') {
    const round = night.rounds[event.round - 1];
    return { ...event, winners: round && winnersOf(round) };
  }
  const table = peekTable(night, event);
  const roll = event.type === 'RollThrown' ? event.roll : table?.rolls[event.number - 1];
  return { ...event, playerId: table && roll && throwerFor(table.seats, roll.seat) };
}
