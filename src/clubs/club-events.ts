import { Injectable, type OnModuleInit, SetMetadata } from '@nestjs/common';
import { type DecoratorOf, Discovery } from '../platform/discovery.js';
import type { StreamName } from '../platform/event-store/event-log.js';
import { EventStore } from '../platform/event-store/event-store.js';
import type { Publication } from '../platform/event-store/publisher.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';

interface OfPlayer {
  readonly playerId: string;
}

interface OfNight {
  readonly nightId: string;
}

interface OfPayment extends OfNight, OfPlayer {
  readonly amount: number;
}

interface OfKittyEntry {
  readonly seasonId: string;
  readonly entryId: string;
  readonly amount: number;
  readonly playerId: string | null;
}

interface OfKey {
  readonly keyId: string;
  readonly role: string;
  readonly playerId: string | null;
  /** For a table's or a match's key. */
  readonly nightId?: string;
}

interface OfSchedule {
  readonly seasonId: string;
  readonly scheduleId: string;
}

interface OfWebhook {
  readonly webhookId: string;
}

interface OfJoinRequest {
  readonly requestId: string;
}

/** What a club's feed says. It holds ids, never names or contact details. */
export interface SharedEventData {
  PlayerAdded: OfPlayer;
  PlayerChanged: OfPlayer & {
    readonly changed?: readonly string[];
    /** She had an address, and now has another or none. */
    readonly movedHouse?: true;
  };
  PlayerMerged: OfPlayer & { readonly into: string };
  PlayerErased: OfPlayer;
  NightScheduled: OfNight;
  NightChanged: OfNight & {
    /** Of what a calendar shows. */
    readonly changed?: readonly string[];
    readonly previousStartsAt?: string;
    readonly previousCapacity?: number | null;
  };
  NightCancelled: OfNight;
  /** With its season. `wasOn` is left out if it had been cancelled. */
  NightDeleted: OfNight & {
    readonly wasOn?: { readonly startsAt: string; readonly guestIds: readonly string[] };
  };
  HostDeclined: OfNight & OfPlayer;
  ReminderDue: OfNight;
  ClubChanged: { readonly previousTimeZone?: string };
  SeasonAdded: { readonly seasonId: string };
  SeasonChanged: {
    readonly seasonId: string;
    readonly previousSpan?: { readonly startsOn: string; readonly endsOn: string };
  };
  SeasonDeleted: { readonly seasonId: string };
  RemindersChanged: { readonly seasonId: string };
  ScheduleAdded: OfSchedule;
  ScheduleChanged: OfSchedule;
  RsvpChanged: OfNight &
    OfPlayer & {
      /** It was not her own doing. */
      readonly place?: 'gained' | 'lost';
      /** Null if it was taken back. */
      readonly answer?: string | null;
    };
  ArrivalChanged: OfNight & OfPlayer & { readonly arrived?: boolean };
  /** `again` if its substitute has dropped out. */
  SeatOpened: OfNight & OfPlayer & { readonly again?: boolean };
  SeatFilled: OfNight & OfPlayer & { readonly substituteId: string };
  NightStarted: OfNight;
  NightFinished: OfNight;
  ResultsCorrected: OfNight;
  PayoutRecorded: OfNight;
  PayoutWithdrawn: OfNight;
  PaymentRecorded: OfPayment;
  PaymentWithdrawn: OfPayment;
  KittyEntryMade: OfKittyEntry;
  KittyEntryWithdrawn: OfKittyEntry;
  /** By a roll-off, a draw or by hand. `prize` counts from 1. */
  PrizeDecided: OfNight & { readonly prize: number; readonly playerIds: readonly string[] };
  PrizeDecisionWithdrawn: OfNight & { readonly prize: number };
  KeyMade: OfKey;
  KeyChanged: OfKey;
  KeyRevoked: OfKey;
  JoinRequested: OfJoinRequest;
  JoinApproved: OfJoinRequest & OfPlayer;
  JoinDeclined: OfJoinRequest;
  MailChoicesChanged: OfPlayer;
  InvitationsMailed: { readonly playerIds: readonly string[] };
  MailRetried: { readonly count: number };
  WebhookAdded: OfWebhook;
  WebhookChanged: OfWebhook;
  WebhookSecretReplaced: OfWebhook;
  WebhookDeleted: OfWebhook;
}

/** A game adds its own types to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ClubEventData extends SharedEventData {}

/** These reach only organisers, and webhooks that name them. */
export const PRIVATE_EVENTS: readonly string[] = [
  'PaymentRecorded',
  'PaymentWithdrawn',
  'KittyEntryMade',
  'KittyEntryWithdrawn',
  'PrizeDecided',
  'PrizeDecisionWithdrawn',
  'KeyMade',
  'KeyChanged',
  'KeyRevoked',
  'JoinRequested',
  'JoinApproved',
  'JoinDeclined',
  'MailChoicesChanged',
  'InvitationsMailed',
  'MailRetried',
  'WebhookAdded',
  'WebhookChanged',
  'WebhookSecretReplaced',
  'WebhookDeleted',
] satisfies (keyof ClubEventData)[];

export type ClubEvent<Type extends keyof ClubEventData = keyof ClubEventData> = {
  [Each in Type]: { readonly type: Each; readonly imported?: true } & ClubEventData[Each];
}[Type];

export const CLUB_STREAM_KIND = 'club';

export function clubStream(id: string): StreamName {
  return { kind: CLUB_STREAM_KIND, id };
}

export function forClub(club: { readonly id: string }, event: ClubEvent): Publication {
  return { stream: clubStream(club.id), event };
}

/** Adds an event to the club's feed, in the same commit as its cause. */
export function publish(work: Work, club: { readonly id: string }, event: ClubEvent): void {
  work.publish(forClub(club, event));
}

type Handler<Type extends keyof ClubEventData> = (
  work: Work,
  club: { readonly id: string },
  events: ClubEvent<Type>[],
) => Promise<void>;

const CLUB_EVENT_HANDLER = Symbol('club event handler');

/**
 * Lets one feature react to another's writes without either importing the other.
 * The method runs inside the work that published the events. What takes long belongs in a job.
 */
export function OnClubEvent<Type extends keyof ClubEventData>(
  ...types: Type[]
): DecoratorOf<Handler<Type>> {
  return SetMetadata(CLUB_EVENT_HANDLER, types);
}

/** Opens the clubs' feeds, and passes their events to the `@OnClubEvent` methods. */
@Injectable()
export class ClubEvents implements OnModuleInit {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly discovery: Discovery,
    store: EventStore,
  ) {
    store.openLog(CLUB_STREAM_KIND);
  }

  onModuleInit(): void {
    const found = this.discovery.methodsWith<string[], Handler<keyof ClubEventData>>(
      CLUB_EVENT_HANDLER,
    );
    for (const { metadata: types, target: handle } of found) {
      this.unitOfWork.subscribe({
        wants: ({ stream, event }) =>
          stream.kind === CLUB_STREAM_KIND && types.includes(event.type),
        react: async (work, published) => {
          for (const id of new Set(published.map(({ stream }) => stream.id))) {
            const own = published.filter(({ stream }) => stream.id === id);
            await handle(
              work,
              { id },
              own.map(({ event }) => event as ClubEvent),
            );
          }
        },
      });
    }
  }
}
