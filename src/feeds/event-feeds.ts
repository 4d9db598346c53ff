import { setImmediate } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type ClubCaller, belongsToClub } from '../access/caller.js';
import type { GameEvent } from '../platform/decider.js';
import { PAGE_SIZE, type StoredEvent, type StreamName } from '../platform/event-store/event-log.js';
import { EventStore } from '../platform/event-store/event-store.js';
import { LiveFeed } from '../platform/event-store/live-feed.js';
import type { Follower } from '../platform/event-store/stream-tail.js';
import { stopping } from '../platform/http/drain.js';
import type { PublicEvents } from '../platform/http/event-types.js';
import { type Page, positionOf } from '../platform/http/paging.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { Quota } from '../platform/http/quota.js';
import { Settings } from '../platform/settings.js';
import { showTime } from '../platform/time/times.js';
import { EventSocket } from './event-socket.js';
import { ReaderChecks } from './reader-checks.js';
import type { Event, EventsQuery, LiveQuery } from './events.dto.js';

type Events = readonly StoredEvent[];

/** A stream as the API presents it. The stored form of its events stays private. */
export interface PublicStream extends StreamName {
  readonly events: PublicEvents;
  /** The types that a reader may ask for, where they are more than its own. */
  readonly knownTypes?: readonly string[];
  /** Leaves some events out. Filters with the same name must let the same events through. */
  readonly filter?: { readonly name: string; readonly passes: (event: GameEvent) => boolean };
}

/** Serves any stream's events, as a list and as a live feed. */
@Injectable()
export class EventFeeds implements BeforeApplicationShutdown {
  private readonly sockets = new Set<EventSocket>();
  /** Each page of events is encoded once for all readers who see it the same way. */
  private readonly encodings = new WeakMap<Events, Map<string, Buffer>>();
  private readonly openFeeds: Quota;
  private readonly readers = new ReaderChecks();
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly feed: LiveFeed,
    private readonly settings: Settings,
  ) {
    const total = settings.maxFeeds;
    const share = Math.ceil(total / 2);
    this.openFeeds = new Quota({
      total,
      share,
      whenFull: `This server has its limit of ${total} feeds open. Try again later.`,
      whenOverShare: (keyId) =>
        `${keyId === null ? 'Readers without a key' : 'One key'} may have ${share} feeds open. Close one, or try again later.`,
    });
  }

  beforeApplicationShutdown(): void {
    this.stopped = true;
    for (const socket of this.sockets) socket.end();
  }

  async list(caller: ClubCaller, whole: PublicStream, query: EventsQuery): Promise<Page<Event>> {
    const stream = onlyTypes(whole, query.types);
    const after = positionOf(query) ?? query.after ?? 0;
    const found = await this.find(stream, after, query.limit + 1);
    if (found.length === 0 && after > 0) checkReached(after, await this.store.version(stream));
    const items = found.slice(0, query.limit).map((event) => show(caller, stream, event));
    return { items, nextCursor: found.length > query.limit ? String(items.at(-1)?.version) : null };
  }

  async follow(
    caller: ClubCaller,
    whole: PublicStream,
    query: LiveQuery,
    reply: FastifyReply,
  ): Promise<void> {
    const stream = onlyTypes(whole, query.types);
    const resumeAt = lastEventId(reply.request) ?? query.after;
    const version = await this.store.version(stream);
    const after = resumeAt ?? version;
    checkReached(after, version);
    if (this.stopped) throw stopping();
    if (reply.request.method === 'HEAD') {
      new EventSocket(reply).end();
      return;
    }
    this.openFeeds.take(caller.keyId, 1);

    const socket = new EventSocket(reply);
    const end = (): void => {
      socket.end();
    };
    // A browser keeps an id that has no data, so a reconnect before the first event loses nothing.
    socket.write(`: version ${version}\nid: ${after}\n\n`);
    const { failure, stop } = this.feed.follow(
      stream,
      version,
      after,
      this.followerOn(socket, caller, stream),
    );
    failure.catch(end);

    const heartbeat = setInterval(() => {
      socket.heartbeat();
    }, this.settings.heartbeatMs);
    const stopChecking = this.readers.watch(caller, stream, end);

    this.sockets.add(socket);
    socket.onClose(() => {
      this.sockets.delete(socket);
      this.openFeeds.giveBack(caller.keyId, 1);
      clearInterval(heartbeat);
      stopChecking();
      stop();
    });
  }

  /** At least `wanted` events that pass the stream's filter, unless the log ends first. */
  private async find(stream: PublicStream, after: number, wanted: number): Promise<Events> {
    const size = stream.filter ? PAGE_SIZE : wanted;
    const found: StoredEvent[] = [];
    for (let from = after; ; from += size) {
      const page = await this.store.events(stream, from, size);
      found.push(...passing(stream, page));
      if (page.length < size || found.length >= wanted) return found;
      // The embedded database answers without ever yielding, which would stall every other request.
      await setImmediate();
    }
  }

  private followerOn(socket: EventSocket, caller: ClubCaller, stream: PublicStream): Follower {
    return {
      send: (events) => {
        socket.write(this.encode(caller, stream, events));
      },
      drained: () => socket.drained(),
    };
  }

  private encode(caller: ClubCaller, stream: PublicStream, events: Events): Buffer {
    const view = [belongsToClub(caller.role), caller.club.timeZone, stream.filter?.name].join();
    const views = this.encodings.get(events) ?? new Map<string, Buffer>();
    const encoded =
      views.get(view) ??
      Buffer.from(
        passing(stream, events)
          .map(
            (stored) =>
              `id: ${stored.version}\ndata: ${JSON.stringify(show(caller, stream, stored))}\n\n`,
          )
          .join(''),
      );
    this.encodings.set(events, views.set(view, encoded));
    return encoded;
  }
}

function onlyTypes(stream: PublicStream, types: readonly string[] | undefined): PublicStream {
  if (!types) return stream;
  const known = stream.knownTypes ?? stream.events.types;
  const unknown = types.find((type) => !known.includes(type));
  if (unknown !== undefined)
    throw invalid(
      '/types',
      `There is no event type ${unknown}. The types are: ${known.join(', ')}.`,
    );
  const { filter } = stream;
  return {
    ...stream,
    filter: {
      name: [filter?.name, ...types].join(),
      passes: (event) => types.includes(event.type) && (filter?.passes(event) ?? true),
    },
  };
}

function passing({ filter }: PublicStream, events: Events): Events {
  return filter ? events.filter(({ event }) => filter.passes(event)) : events;
}

function checkReached(after: number, version: number): void {
  if (after <= version) return;
  throw new Problem(
    'version-ahead',
    `The log ends at version ${version}, before ${after}, as happens after a restore. Read afresh, and follow from there.`,
    { version },
  );
}

function show(
  caller: ClubCaller,
  stream: PublicStream,
  { version, event, at, keyId }: StoredEvent,
): Event {
  return {
    version,
    type: event.type,
    at: showTime(at, caller.club.timeZone),
    data: stream.events.dataOf(event),
    ...(belongsToClub(caller.role) && { keyId }),
  };
}

function lastEventId({ headers }: FastifyRequest): number | undefined {
  const header = String(headers['last-event-id'] ?? '');
  if (header === '') return undefined;
  if (!/^\d{1,9}$/.test(header))
    throw invalid('/Last-Event-ID', 'Must be the id of an event in this feed.');
  return Number(header);
}
