import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import type { Aspect, HostChange } from '../nights/calendar/entry.js';
import type { Prisma as Generated, Player } from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Page, type PageQuery, slicePage } from '../platform/http/paging.js';
import { Clock } from '../platform/time/clock.js';
import { dayOf, showTime, startOfDay } from '../platform/time/times.js';
import { spanOf } from '../seasons/span.js';
import type { Concern } from './attention.dto.js';
import { whoIsComing } from './who-is-coming.js';

const include = { season: true, schedule: true, rsvps: true } as const;
type NightRow = Generated.NightGetPayload<{ include: typeof include }>;
type Finding = readonly [code: Concern['code'], detail: string];

const AND = new Intl.ListFormat('en');

/** What an organiser should see to. It is worked out as it is read, so a line goes when its cause does. */
@Injectable()
export class AttentionService {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
  ) {}

  async list({ club }: ClubCaller, query: PageQuery): Promise<Page<Concern>> {
    const zone = club.timeZone;
    const today = startOfDay(dayOf(this.clock.now(), zone), zone);
    const nights = await this.prisma.night.findMany({
      where: {
        season: { clubId: club.id },
        progress: null,
        cancelled: false,
        startsAt: { gte: today },
      },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
      include,
    });
    const roster = await this.prisma.player.findMany({ where: { clubId: club.id } });
    const players = new Map(roster.map((player) => [player.id, player]));
    const inactive = new Set(roster.filter(({ active }) => !active).map(({ id }) => id));

    const seen = new Set<string>();
    const concerns = nights.flatMap((night) => {
      const { season, hostId } = night;
      const findings = hostId ? aboutHost(night, players.get(hostId)) : withoutHost(night);

      const { openSeats } = whoIsComing({ ...night, inactive });
      const absent = openSeats.map((id) => players.get(id)?.name ?? 'a former member');
      if (absent.length > 0)
        findings.push(['seat-open', `A substitute is wanted for ${AND.format(absent)}.`]);

      // A club may well play two games in an evening, or one game twice in a day.
      const sitting = `${season.game} ${Number(night.startsAt)}`;
      if (seen.has(sitting)) findings.push(['date-doubled', 'It is in the calendar twice.']);
      seen.add(sitting);

      const { startsOn, endsOn } = spanOf(season);
      const day = dayOf(night.startsAt, zone);
      if (day < startsOn || day > endsOn)
        findings.push(['outside-season', `It lies outside its season, ${season.name}.`]);

      const startsAt = showTime(night.startsAt, zone);
      return findings.map(([code, detail]) => ({ code, detail, nightId: night.id, startsAt }));
    });
    return slicePage(concerns, query);
  }
}

/** Many clubs have no hosts, so only a night that should have one counts. */
function withoutHost({ hostChange, schedule, byHand }: NightRow): Finding[] {
  const hasTurns = ((schedule?.hosts ?? []) as string[]).length > 0;
  const isDue =
    (hostChange as HostChange) === 'left' || (hasTurns && !(byHand as Aspect[]).includes('host'));
  return isDue
    ? [['host-needed', 'It has lost its host. Choose another, and check the place.']]
    : [];
}

function aboutHost({ hostChange, rsvps }: NightRow, host: Player | undefined): Finding[] {
  if (!host) return [];
  const name = String(host.name);
  if (!host.active) return [['host-needed', `${name} is down to host, but is inactive.`]];
  if (rsvps.some(({ playerId, answer }) => playerId === host.id && answer === 'no'))
    return [['host-declined', `${name} is down to host, but has answered no.`]];
  if ((hostChange as HostChange) !== 'moved') return [];
  const place = host.address === null ? 'it has no place' : `it is now at ${host.address}`;
  return [['host-moved', `Its host, ${name}, has changed her address, so ${place}.`]];
}
