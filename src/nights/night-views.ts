import { Injectable } from '@nestjs/common';
import { type ClubCaller, belongsToClub } from '../access/caller.js';
import { type Game, gameOf } from '../games/list.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { type Page, type PageQuery, findPage } from '../platform/http/paging.js';
import { notFound } from '../platform/http/problem.js';
import { startsBy, startsFrom, zoneOfStart } from '../platform/time/starts.js';
import { dayOf, showTime } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { moneyTermsOf } from '../seasons/money-terms.js';
import { locationOf } from './calendar/entry.js';
import { type Progress, nightStreamKind } from './night-progress.js';
import type { Night, NightStatus, NightsQuery } from './nights.dto.js';

const include = { season: true, progress: true } as const;
type NightRow = Generated.NightGetPayload<{ include: typeof include }>;

/** Shows nights: their place in the calendar together with the progress of their play. */
@Injectable()
export class NightViews {
  constructor(
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  async read(caller: ClubCaller, id: string, db: Transaction = this.prisma): Promise<Night> {
    const [night] = await this.find(caller, { id }, { take: 1 }, db);
    if (!night) throw notFound('such night');
    return night;
  }

  list(
    caller: ClubCaller,
    where: Generated.NightWhereInput,
    query: PageQuery,
  ): Promise<Page<Night>> {
    return findPage(query, (window) => this.find(caller, where, window));
  }

  /** Earliest first. */
  async find(
    caller: ClubCaller,
    where: Generated.NightWhereInput,
    window: { take?: number; cursor?: { id: string } } = {},
    db: Transaction = this.prisma,
  ): Promise<Night[]> {
    const query = {
      where,
      orderBy: [{ startsAt: 'asc' as const }, { id: 'asc' as const }],
      ...window,
    };
    // Versions come first: a client that follows the feed from one must not miss a change.
    const ids = (await db.night.findMany({ ...query, select: { id: true } })).map(({ id }) => id);
    const streams = await db.stream.findMany({ where: { id: { in: ids } } });
    const versions = new Map(streams.map(({ id, kind, version }) => [kind + id, version]));
    const nights = await db.night.findMany({
      where: { id: { in: ids } },
      orderBy: query.orderBy,
      include,
    });

    const resolve = await this.roster.resolver(caller.club, db);
    const playersOf = ({ progress }: NightRow): Progress['players'] =>
      ((progress?.players ?? []) as unknown as Progress['players']).map(({ id, left }) => ({
        id: resolve(id),
        left,
      }));
    const nameOf = await this.roster.names(
      nights.flatMap(playersOf).map(({ id }) => id),
      db,
    );
    const hostOf = await findHosts(db, belongsToClub(caller.role) ? nights : []);

    return nights.map((night) => ({
      ...showCalendarEntry(caller, night),
      location: belongsToClub(caller.role) ? locationOf(night, hostOf(night)) : null,
      hostId: night.hostId && resolve(night.hostId),
      players: playersOf(night).map(({ id, left }) => ({ id, name: nameOf(id), left })),
      version: versions.get(nightStreamKind(night.season.game as Game) + night.id) ?? 0,
    }));
  }
}

type Hosted = Pick<NightRow, 'hostId'>;

export async function findHosts(
  db: Transaction,
  nights: readonly Hosted[],
): Promise<(night: Hosted) => { name: string | null; address: string | null } | undefined> {
  const ids = [...new Set(nights.flatMap(({ hostId }) => hostId ?? []))];
  const found = ids.length > 0 ? await db.player.findMany({ where: { id: { in: ids } } }) : [];
  const hosts = new Map<string | null, (typeof found)[number]>(
    found.map((host) => [host.id, host]),
  );
  return ({ hostId }) => hosts.get(hostId);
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
  { role, club }: ClubCaller,
  night: NightRow,
): Omit<Night, 'hostId' | 'location' | 'players' | 'version'> {
  const { season, progress } = night;
  const terms = moneyTermsOf(season, night);
  const zone = zoneOfStart(night, club.timeZone);
  return {
    id: night.id,
    seasonId: season.id,
    scheduleId: night.scheduleId,
    game: season.game as Game,
    status: statusOf(night),
    startsAt: showTime(night.startsAt, zone),
    endsAt: night.endsAt && showTime(night.endsAt, zone),
    title: night.title,
    notes: belongsToClub(role) ? night.notes : null,
    capacity: night.capacity,
    counted: night.counted,
    rules:
      (progress?.rules as object | undefined) ??
      gameOf(season).resolveRules(season.rules as object, night.rules as object),
    round: progress?.round ?? 0,
    ...(role === 'door' && { buyIn: terms.buyIn }),
    ...(belongsToClub(role) && { ownLocation: night.location, ...terms }),
  };
}

const WITH_STATUS: Readonly<Record<NightStatus, Generated.NightWhereInput>> = {
  scheduled: { progress: null, cancelled: false },
  cancelled: { progress: null, cancelled: true },
  playing: { progress: { status: 'playing' } },
  finished: { progress: { status: 'finished' } },
};

export function nightFilter(
  { from, to, status }: NightsQuery,
  zone: string,
  now: Date,
): Generated.NightWhereInput {
  const day = (given: string): string => (given === 'today' ? dayOf(now, zone) : given);
  return {
    ...(status && WITH_STATUS[status]),
    AND: [from ? startsFrom(day(from), zone) : {}, to ? startsBy(day(to), zone) : {}],
  };
}
