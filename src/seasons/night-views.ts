import { Injectable } from '@nestjs/common';
import { Roster } from '../clubs/roster.js';
import type { Prisma as Generated } from '../database/generated/client.js';
import { Prisma } from '../database/prisma.js';
import type { Game } from '../games/game.js';
import { type Page, type PageQuery, findPage } from '../http/paging.js';
import { notFound } from '../http/problem.js';
import { belongsToClub } from '../http/roles.js';
import { showTime } from '../http/times.js';
import type { Visit } from '../http/visit.js';
import { profileOf } from './game-profiles.js';
import { type Progress, nightStreamKind } from './night-progress.js';
import type { Night, NightStatus } from './nights.dto.js';
import type { PrizeRule } from './seasons.dto.js';

const include = { season: true, progress: true } as const;
type NightRow = Generated.NightGetPayload<{ include: typeof include }>;

/** Shows nights: their place in the calendar together with the progress of their play. */
@Injectable()
export class NightViews {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  async read(visit: Visit, id: string): Promise<Night> {
    const [night] = await this.find(visit, { id }, { take: 1 });
    if (!night) throw notFound('such night');
    return night;
  }

  list(visit: Visit, where: Generated.NightWhereInput, query: PageQuery): Promise<Page<Night>> {
    return findPage(query, (window) => this.find(visit, where, window));
  }

  /** Earliest first. */
  async find(
    visit: Visit,
    where: Generated.NightWhereInput,
    window: { take?: number; cursor?: { id: string } } = {},
  ): Promise<Night[]> {
    const query = {
      where,
      orderBy: [{ startsAt: 'asc' as const }, { id: 'asc' as const }],
      ...window,
    };
    // Versions come first: a client that follows the feed from one must not miss a change.
    const ids = (await this.prisma.night.findMany({ ...query, select: { id: true } })).map(
      ({ id }) => id,
    );
    const streams = await this.prisma.stream.findMany({ where: { id: { in: ids } } });
    const versions = new Map(streams.map(({ id, kind, version }) => [kind + id, version]));
    const nights = await this.prisma.night.findMany({
      where: { id: { in: ids } },
      orderBy: query.orderBy,
      include,
    });

    const resolve = await this.roster.resolver(visit.club);
    const playersOf = ({ progress }: NightRow): Progress['players'] =>
      ((progress?.players ?? []) as unknown as Progress['players']).map(({ id, left }) => ({
        id: resolve(id),
        left,
      }));
    const nameOf = await this.roster.names(nights.flatMap(playersOf).map(({ id }) => id));

    return nights.map((night) => ({
      ...showCalendarEntry(visit, night),
      hostId: night.hostId && resolve(night.hostId),
      players: playersOf(night).map(({ id, left }) => ({ id, name: nameOf(id), left })),
      version: versions.get(nightStreamKind(night.season.game as Game) + night.id) ?? 0,
    }));
  }
}

/** Play comes first, should a night be cancelled in the very moment that it starts. */
export function statusOf({
  progress,
  cancelled,
}: {
  progress: { status: string } | null;
  cancelled: boolean;
}): NightStatus {
  return (progress?.status ?? (cancelled ? 'cancelled' : 'scheduled')) as NightStatus;
}

function showCalendarEntry(
  { role, club }: Visit,
  night: NightRow,
): Omit<Night, 'hostId' | 'players' | 'version'> {
  const { season, progress } = night;
  return {
    id: night.id,
    seasonId: season.id,
    scheduleId: night.scheduleId,
    game: season.game as Game,
    status: statusOf(night),
    startsAt: showTime(night.startsAt, club.timeZone),
    endsAt: night.endsAt && showTime(night.endsAt, club.timeZone),
    location: belongsToClub(role) ? night.location : null,
    counted: night.counted,
    rules:
      (progress?.rules as object | undefined) ??
      profileOf(season).resolveRules(season.rules as object, night.rules as object),
    round: progress?.round ?? 0,
    ...(belongsToClub(role) && {
      buyIn: night.buyIn ?? season.buyIn,
      prizes: (night.prizes ?? season.prizes) as unknown as PrizeRule[],
      onePrizeEach: night.onePrizeEach ?? season.onePrizeEach,
    }),
  };
}
