import { Injectable } from '@nestjs/common';
import { type ClubEvent, OnClubEvent } from '../../clubs/club-events.js';
import type { Work } from '../../platform/event-store/unit-of-work.js';
import { Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import { toOfferSeats, toRemind, toSendResults } from './audiences.js';
import { type CalendarEvent, OF_THE_CALENDAR, findCalendarNews } from './calendar-news.js';
import { Outbox } from './outbox.js';

const DAY = 86_400_000;
/** Older results are no news. */
const NEWS_FOR = 14 * DAY;

const OF_ONE_NIGHT = [
  'ReminderDue',
  'SeatOpened',
  'SeatFilled',
  'RsvpChanged',
  'NightFinished',
] as const;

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
        const { playerId: seatOf } = event;
        if (event.again)
          await this.outbox.add(
            work,
            club,
            { kind: 'seat-filled', nightId, seatOf, reopened: true },
            [seatOf],
          );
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

  @OnClubEvent(...OF_THE_CALENDAR)
  async tellOfChanges(work: Work, club: Club, events: CalendarEvent[]): Promise<void> {
    if (!this.settings.mail) return;
    const mails = await findCalendarNews(work.transaction, club.id, events, this.clock.now());
    for (const { changes, readers } of mails)
      await this.outbox.add(work, club, { kind: 'night-changed', changes }, readers);
  }

  private timeUntil(instant: Date): number {
    return instant.getTime() - this.clock.now().getTime();
  }
}
