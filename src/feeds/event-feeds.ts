import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type ClubCaller, belongsToClub } from '../access/caller.js';
import type { GameEvent } from '../platform/decider.js';
import type { StoredEvent, StreamName } from '../platform/event-store/event-log.js';
import { EventStore } from '../platform/event-store/event-store.js';
import { LiveFeed } from '../platform/event-store/live-feed.js';
import { stopping } from '../platform/http/drain.js';
import { type Page, positionOf } from '../platform/http/paging.js';
import { invalid } from '../platform/http/problem.js';
import { Settings } from '../platform/settings.js';
import { showTime } from '../platform/time/times.js';
import { EventSocket } from './event-socket.js';
import type { Event, EventsQuery } from './events.dto.js';
import { FeedLimit } from './feed-limit.js';

/** A stream as the API presents it. The stored form of its events stays private. */
export interface PublicStream extends StreamName {
  readonly dataOf: (event: GameEvent) => object;
  /** Leaves some events out. Filters with the same name must let the same events through. */
  readonly filter?: { readonly name: string; readonly passes: (event: GameEvent) => boolean };
}

/** Serves any stream's events, as a list and as a live feed. */
@Injectable()
export class EventFeeds implements BeforeApplicationShutdown {
  private readonly sockets = new Set<EventSocket>();
  /** Each page of events is encoded once for all readers who see it the same way. */
  private readonly encodings = new WeakMap<readonly StoredEvent[], Map<string, Buffer>>();
  private readonly places: FeedLimit;
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly feed: LiveFeed,
    private readonly settings: Settings,
  ) {
    this.places = new FeedLimit(settings.maxFeeds);
  }

  beforeApplicationShutdown(): void {
    this.stopped = true;
    for (const socket of this.sockets) socket.end();
  }

  async list(caller: ClubCaller, stream: PublicStream, query: EventsQuery): Promise<Page<Event>> {
    const after = positionOf(query) ?? query.after ?? 0;
    const events = await this.store.events(stream, after, query.limit + 1);
    return {
      items: events.slice(0, query.limit).map((event) => show(caller, stream, event)),
      nextCursor: events.length > query.limit ? String(after + query.limit) : null,
    };
  }

  async follow(
    caller: ClubCaller,
    stream: PublicStream,
    after: number | undefined,
    reply: FastifyReply,
  ): Promise<void> {
    const resumeAt = lastEventId(reply.request) ?? after;
    const version = await this.store.version(stream);
    if (this.stopped) throw stopping();
    const leavePlace = this.places.take(caller.keyId);

    const socket = new EventSocket(reply);
    const end = (): void => {
      socket.end();
    };
    socket.write(`: version ${version}\n\n`);
    const { caughtUp, stop } = this.feed.follow(stream, version, resumeAt ?? version, {
      send: (events) => {
        socket.write(this.encode(caller, stream, events));
      },
      drained: () => socket.drained(),
    });
    caughtUp.catch(end);

    const heartbeat = setInterval(() => {
      socket.heartbeat();
      void caller.isStillAllowed().then((allowed) => {
        if (!allowed) end();
      });
    }, this.settings.heartbeatMs);

    this.sockets.add(socket);
    socket.onClose(() => {
      this.sockets.delete(socket);
      leavePlace();
      clearInterval(heartbeat);
      stop();
    });
  }

  private encode(caller: ClubCaller, stream: PublicStream, events: readonly StoredEvent[]): Buffer {
    const view = [belongsToClub(caller.role), caller.club.timeZone, stream.filter?.name].join();
    const views = this.encodings.get(events) ?? new Map<string, Buffer>();
    const encoded =
      views.get(view) ??
      Buffer.from(
        events
          .filter(({ event }) => stream.filter?.passes(event) ?? true)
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

function show(
  caller: ClubCaller,
  stream: PublicStream,
  { version, event, at, keyId }: StoredEvent,
): Event {
  return {
    version,
    type: event.type,
    at: showTime(at, caller.club.timeZone),
    data: stream.dataOf(event),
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
