import { Injectable } from '@nestjs/common';
import { type ClubEvent, OnClubEvent } from '../../clubs/club-events.js';
import type { Work } from '../../platform/event-store/unit-of-work.js';
import { Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import { toOfferSeats, toRemind, toSendResults, toTellOfChanges } from './audiences.js';
import type { Change } from './composer.js';
import { Outbox } from './outbox.js';

const DAY = 86_400_000;
/** A new place for a night further off is left to its reminder, and older results are no news. */
const NEWS_FOR = 14 * DAY;

const OF_ONE_NIGHT = [
  'ReminderDue',
  'SeatOpened',
  'SeatFilled',
  'RsvpChanged',
  'NightFinished',
] as const;
const OF_THE_CALENDAR = ['NightChanged', 'NightCancelled'] as const;

interface Club {
  readonly id: string;
}

/** Decides who is mailed about what happens in a club. What an import causes is mailed to nobody. */
@Injectable()
export class MailTriggers {
  constructor(
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  @OnClubEvent(...OF_ONE_NIGHT)
  async tellOfEach(
    work: Work,
    club: Club,
    events: ClubEvent<(typeof OF_ONE_NIGHT)[number]>[],
  ): Promise<void> {
    if (!this.settings.mail) return;
    for (const event of events) if (!event.imported) await this.tell(work, club, event);
  }

  private async tell(
    work: Work,
    club: Club,
    event: ClubEvent<(typeof OF_ONE_NIGHT)[number]>,
  ): Promise<void> {
    const { transaction } = work;
    const { nightId } = event;
    switch (event.type) {
      case 'ReminderDue': {
        const to = await toRemind(transaction, club, nightId);
        return this.outbox.add(work, club, { kind: 'reminder', nightId }, to);
      }
      case 'SeatOpened': {
        const to = await toOfferSeats(transaction, club, nightId);
        return this.outbox.add(work, club, { kind: 'open-seat', nightId }, to);
      }
      case 'SeatFilled': {
        const topic = { kind: 'seat-filled', nightId, seatOf: event.playerId } as const;
        return this.outbox.add(work, club, topic, [event.playerId, event.substituteId]);
      }
      case 'RsvpChanged': {
        if (!event.place) return;
        const topic = { kind: 'waiting-list', nightId, gained: event.place === 'gained' } as const;
        return this.outbox.add(work, club, topic, [event.playerId]);
      }
      case 'NightFinished': {
        const night = await transaction.night.findUniqueOrThrow({ where: { id: nightId } });
        if (night.imported || this.timeUntil(night.startsAt) < -NEWS_FOR) return;
        const to = await toSendResults(transaction, club, nightId);
        return this.outbox.add(work, club, { kind: 'results', nightId }, to);
      }
    }
  }

  /** A schedule may move a year of nights at once, and each person gets one mail about them all. */
  @OnClubEvent(...OF_THE_CALENDAR)
  async tellOfChanges(
    work: Work,
    club: Club,
    events: ClubEvent<(typeof OF_THE_CALENDAR)[number]>[],
  ): Promise<void> {
    if (!this.settings.mail) return;
    const nights = await work.transaction.night.findMany({
      where: { id: { in: events.map(({ nightId }) => nightId) }, progress: null },
      orderBy: { startsAt: 'asc' },
    });
    const changes: Change[] = [];
    const readers = new Set<string>();
    for (const night of nights) {
      const event = events.find(({ nightId }) => nightId === night.id);
      if (!event || event.imported || !this.isNews(event, night)) continue;
      const was = event.type === 'NightChanged' ? event.previousStartsAt : undefined;
      changes.push({ nightId: night.id, was });
      for (const id of await toTellOfChanges(work.transaction, club, night.id)) readers.add(id);
    }
    await this.outbox.add(work, club, { kind: 'night-changed', changes }, [...readers]);
  }

  private isNews(
    event: ClubEvent<(typeof OF_THE_CALENDAR)[number]>,
    night: { startsAt: Date; cancelled: boolean; location: string | null },
  ): boolean {
    const ahead = this.timeUntil(night.startsAt);
    if (ahead <= 0) return false;
    if (event.type === 'NightCancelled') return true;
    if (night.cancelled) return false;
    const has = (aspect: string): boolean => event.changed?.includes(aspect) ?? false;
    const isElsewhere = has('location') || (has('host') && night.location === null);
    return has('start') || has('cancelled') || (isElsewhere && ahead < NEWS_FOR);
  }

  private timeUntil(instant: Date): number {
    return instant.getTime() - this.clock.now().getTime();
  }
}
