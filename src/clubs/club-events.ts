import { Injectable } from '@nestjs/common';
import type { StreamName } from '../platform/event-store/event-log.js';
import { EventStore } from '../platform/event-store/event-store.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';

interface OfPlayer {
  readonly playerId: string;
}

interface OfNight {
  readonly nightId: string;
}

/** What a club's feed says. It holds ids, never names or contact details. A game adds its own types. */
export interface ClubEventData {
  PlayerAdded: OfPlayer;
  PlayerChanged: OfPlayer;
  PlayerMerged: OfPlayer & { readonly into: string };
  PlayerErased: OfPlayer;
  NightScheduled: OfNight;
  NightChanged: OfNight;
  NightCancelled: OfNight;
  ReminderDue: OfNight;
  RsvpChanged: OfNight & OfPlayer;
  SeatOpened: OfNight & OfPlayer;
  SeatFilled: OfNight & OfPlayer;
  NightStarted: OfNight;
  NightFinished: OfNight;
  ResultsCorrected: OfNight;
  PayoutRecorded: OfNight;
}

export type ClubEvent<Type extends keyof ClubEventData = keyof ClubEventData> = {
  [Each in Type]: { readonly type: Each; readonly imported?: true } & ClubEventData[Each];
}[Type];

const KIND = 'club';

export function clubStream(id: string): StreamName {
  return { kind: KIND, id };
}

/** Adds an event to the club's feed, in the same commit as its cause. */
export function publish(work: Work, club: { readonly id: string }, event: ClubEvent): void {
  work.publish({ stream: clubStream(club.id), event });
}

/** Lets one feature react to another's writes without either importing the other. */
@Injectable()
export class ClubEvents {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    store: EventStore,
  ) {
    store.openLog(KIND);
  }

  /** `react` runs inside the work that published the events. What takes long belongs in a job. */
  on<Type extends keyof ClubEventData>(
    types: readonly Type[],
    react: (work: Work, club: { readonly id: string }, events: ClubEvent<Type>[]) => Promise<void>,
  ): void {
    const wanted = new Set<string>(types);
    this.unitOfWork.subscribe(async (work, published) => {
      const news = published.filter(
        ({ stream, event }) => stream.kind === KIND && wanted.has(event.type),
      );
      for (const id of new Set(news.map(({ stream }) => stream.id))) {
        const own = news.filter(({ stream }) => stream.id === id);
        await react(
          work,
          { id },
          own.map(({ event }) => event as ClubEvent<Type>),
        );
      }
    });
  }
}
