import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { StoredEvent, StreamName } from '../event-store/event-log.js';
import { EventStore } from '../event-store/event-store.js';
import { LiveFeed } from '../event-store/live-feed.js';
import type { GameEvent } from '../games/decider.js';
import { Settings } from '../settings.js';
import { stopping } from './drain.js';
import { EventSocket } from './event-socket.js';
import type { Event, EventsQuery } from './events.dto.js';
import { FeedPlaces } from './feed-places.js';
import { type Page, positionOf } from './paging.js';
import { invalid } from './problem.js';
import { belongsToClub } from './roles.js';
import { showTime } from './times.js';
import type { Visit } from './visit.js';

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
  private readonly places: FeedPlaces;
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly feed: LiveFeed,
    private readonly settings: Settings,
  ) {
    this.places = new FeedPlaces(settings.maxFeeds);
  }

  beforeApplicationShutdown(): void {
    this.stopped = true;
    for (const socket of this.sockets) socket.end();
  }

  async list(visit: Visit, stream: PublicStream, query: EventsQuery): Promise<Page<Event>> {
    const after = positionOf(query) ?? query.after ?? 0;
    const events = await this.store.events(stream, after, query.limit + 1);
    return {
      items: events.slice(0, query.limit).map((event) => show(visit, stream, event)),
      nextCursor: events.length > query.limit ? String(after + query.limit) : null,
    };
  }

  async follow(
    visit: Visit,
    stream: PublicStream,
    after: number | undefined,
    reply: FastifyReply,
  ): Promise<void> {
    const resumeAt = lastEventId(reply.request) ?? after;
    const version = await this.store.version(stream);
    if (this.stopped) throw stopping();
    const leavePlace = this.places.take(visit.keyId);

    const socket = new EventSocket(reply);
    const end = (): void => {
      socket.end();
    };
    socket.write(`: version ${version}\n\n`);
    const { caughtUp, stop } = this.feed.follow(stream, version, resumeAt ?? version, {
      send: (events) => {
        socket.write(this.encode(visit, stream, events));
      },
      drained: () => socket.drained(),
    });
    caughtUp.catch(end);

    const heartbeat = setInterval(() => {
      socket.heartbeat();
      void visit.isStillAllowed().then((allowed) => {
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

  private encode(visit: Visit, stream: PublicStream, events: readonly StoredEvent[]): Buffer {
    const view = [belongsToClub(visit.role), visit.club.timeZone, stream.filter?.name].join();
    const views = this.encodings.get(events) ?? new Map<string, Buffer>();
    const encoded =
      views.get(view) ??
      Buffer.from(
        events
          .filter(({ event }) => stream.filter?.passes(event) ?? true)
          .map(
            (stored) =>
              `id: ${stored.version}\ndata: ${JSON.stringify(show(visit, stream, stored))}\n\n`,
          )
          .join(''),
      );
    this.encodings.set(events, views.set(view, encoded));
    return encoded;
  }
}

function show(
  visit: Visit,
  stream: PublicStream,
  { version, event, at, keyId }: StoredEvent,
): Event {
  return {
    version,
    type: event.type,
    at: showTime(at, visit.club.timeZone),
    data: stream.dataOf(event),
    ...(belongsToClub(visit.role) && { keyId }),
  };
}

function lastEventId({ headers }: FastifyRequest): number | undefined {
  const header = String(headers['last-event-id'] ?? '');
  if (header === '') return undefined;
  if (!/^\d{1,9}$/.test(header))
    throw invalid('/Last-Event-ID', 'Must be the id of an event in this feed.');
  return Number(header);
}
