import { Injectable } from '@nestjs/common';
import ical, { ICalCalendarMethod, ICalEventStatus, escape } from 'ical-generator';
import { gameOf } from '../../games/list.js';
import { Prisma } from '../../platform/database/prisma.js';
import { Roster } from '../../players/roster.js';
import { statusOf } from '../night-views.js';

const REFRESH_SECONDS = 3600;

/** A club's nights as an iCalendar feed. Its times are in UTC, which every reader takes alike. */
@Injectable()
export class CalendarService {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  async feed(clubId: string): Promise<string> {
    // Revisions come first: a subscriber must not take an old name for the latest revision's.
    const nights = await this.prisma.night.findMany({
      where: { season: { clubId } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      include: { season: { select: { game: true } }, progress: { select: { status: true } } },
    });
    const club = await this.prisma.club.findUniqueOrThrow({ where: { id: clubId } });
    const nameOf = await this.roster.names(nights.flatMap(({ hostId }) => hostId ?? []));

    const calendar = ical({
      prodId: { company: 'Headtable', product: 'Headtable', language: 'EN' },
      // The library escapes an event's text, but not the calendar's name.
      name: escape(club.name, false),
      method: ICalCalendarMethod.PUBLISH,
      ttl: REFRESH_SECONDS,
    });
    for (const night of nights) {
      const cancelled = statusOf(night) === 'cancelled';
      const host = night.hostId && nameOf(night.hostId);
      calendar.createEvent({
        id: `${night.id}@headtable`,
        sequence: night.revision,
        stamp: night.revisedAt,
        lastModified: night.revisedAt,
        start: night.startsAt,
        end: night.endsAt,
        status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
        // Some calendars show a cancelled event like any other.
        summary: cancelled ? `Cancelled: ${club.name}` : club.name,
        description: `${gameOf(night.season).title} night${host ? `, hosted by ${host}` : ''}`,
        location: night.location,
      });
    }
    return `${calendar.toString()}\r\n`;
  }
}
