import { Injectable } from '@nestjs/common';
import ical, { ICalCalendarMethod, ICalEventStatus, escape } from 'ical-generator';
import { DateTime } from 'luxon';
import type { ClubCaller } from '../../access/caller.js';
import { IssuedKey } from '../../access/keys.dto.js';
import { KeysService } from '../../access/keys.service.js';
import { gameOf } from '../../games/list.js';
import { wordsOf } from '../../games/words.js';
import type { Night } from '../../platform/database/generated/client.js';
import { Prisma } from '../../platform/database/prisma.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../../platform/idempotency/retries.js';
import { ianaName } from '../../platform/time/times.js';
import { findOwnPerson } from '../../players/person.js';
import { findHosts, statusOf } from '../night-views.js';
import { locationOf } from './entry.js';
import { describeZone } from './time-zone.js';

const REFRESH_SECONDS = 3600;
/** One for each of her devices, and some to spare. */
const LINKS_PER_MEMBER = 5;

/** For a night with no end, which calendars would show as taking no time. */
const USUAL_LENGTH = 3 * 3_600_000;

/** A club's nights as an iCalendar feed. Its times are local, so a reader with newer zone rules still shows 7 pm. */
@Injectable()
export class CalendarService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly keys: KeysService,
  ) {}

  async feed(clubId: string): Promise<string> {
    // Revisions come first: a subscriber must not take an old name for the latest revision's.
    const nights = await this.prisma.night.findMany({
      where: { season: { clubId } },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      include: { season: { select: { game: true } }, progress: { select: { status: true } } },
    });
    const club = await this.prisma.club.findUniqueOrThrow({ where: { id: clubId } });
    const hostOf = await findHosts(this.prisma, nights);

    const calendar = ical({
      prodId: { company: 'Headtable', product: 'Headtable', language: 'EN' },
      // The library escapes an event's text, but not the calendar's name.
      name: escape(club.name, false),
      method: ICalCalendarMethod.PUBLISH,
      ttl: REFRESH_SECONDS,
    });
    const words = wordsOf(club);
    const zone = ianaName(club.timeZone);
    const endOf = ({ startsAt, endsAt }: Night): Date =>
      endsAt ?? new Date(startsAt.getTime() + USUAL_LENGTH);
    for (const night of nights) {
      const cancelled = statusOf(night) === 'cancelled';
      const host = hostOf(night)?.name;
      const summary = night.title ? `${club.name}: ${night.title}` : club.name;
      const about = `${gameOf(night.season).title(words)} ${words.night.one}${host ? `, hosted by ${host}` : ''}`;
      calendar.createEvent({
        id: `${night.id}@headtable`,
        sequence: night.revision,
        stamp: night.revisedAt,
        lastModified: night.revisedAt,
        timezone: zone,
        start: DateTime.fromJSDate(night.startsAt, { zone }),
        end: DateTime.fromJSDate(endOf(night), { zone }),
        status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
        // Some calendars show a cancelled event like any other.
        summary: cancelled ? `Cancelled: ${summary}` : summary,
        description: night.notes ? `${about}\n\n${night.notes}` : about,
        location: locationOf(night, hostOf(night)),
      });
    }
    const instants = nights.flatMap((night) => [night.startsAt, endOf(night)]);
    // Given a zone of its own, the library would write DTSTAMP in local time, which RFC 5545 forbids.
    const text = calendar.toString();
    const vtimezone = describeZone(zone, instants).join('\r\n');
    return `${text.replace(/\r\n(?=BEGIN:VEVENT|END:VCALENDAR)/, `\r\n${vtimezone}\r\n`)}\r\n`;
  }

  /** The key in a mail's link expires, and a subscription must not. Her oldest such keys give way. */
  async subscribe(
    caller: ClubCaller,
    player: string,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<IssuedKey>> {
    const { club } = caller;
    let secret = null as string | null;
    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      const { id: playerId } = await findOwnPerson(work.transaction, caller, player);
      const key = { role: 'calendar', label: 'Her own calendar', playerId } as const;
      secret = await this.keys.add(work, caller, id, key);
      const old = await work.transaction.key.findMany({
        where: { ...key, clubId: club.id, revokedAt: null },
        orderBy: { createdAt: 'desc' },
        skip: LINKS_PER_MEMBER,
      });
      await this.keys.end(work, club, { id: { in: old.map((each) => each.id) } });
    });
    return written(recorded, { ...(await this.keys.read(club, id)), key: secret });
  }
}
