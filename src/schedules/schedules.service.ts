import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import { lockRosterShared } from '../clubs/locks.js';
import { NightViews } from '../nights/night-views.js';
import type { Schedule as ScheduleRow, Season } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { invalid } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { dayOf, readDate, readTime, showDate, showTime } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { lockPlan, storePlan } from './planned-nights.js';
import { type Terms, firstPlan, replan } from './replan.js';
import type {
  NewSchedule,
  Schedule,
  ScheduleChanges,
  ScheduleWithNights,
} from './schedules.dto.js';

@Injectable()
export class SchedulesService {
  constructor(
    private readonly clock: Clock,
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
    private readonly views: NightViews,
  ) {}

  async make(
    caller: ClubCaller,
    seasonId: string,
    schedule: NewSchedule,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<ScheduleWithNights>> {
    const { club } = caller;
    let twin = null as ScheduleRow | null;
    const { id, recorded } = await this.retries.once(
      club,
      idempotencyKey,
      async ({ transaction }, id) => {
        const season = await lockSeason(transaction, club, seasonId);
        const terms: Terms = {
          zone: club.timeZone,
          firstAt: readTime(schedule.firstAt, club.timeZone),
          rrule: schedule.rrule,
          endsOn: showDate(season.endsOn),
          hosts: [],
          minutes: null,
          location: null,
          ...(await this.checkedTerms(transaction, club, season, schedule)),
        };
        const columns = { seasonId, ...columnsOf(terms) };
        // Nights are never deleted, so a form sent twice must not fill the year twice.
        const same = { ...columns, hosts: { equals: columns.hosts } };
        twin = idempotencyKey ? null : await transaction.schedule.findFirst({ where: same });
        if (twin) return;

        const plan = firstPlan(terms);
        const row = await transaction.schedule.create({ data: { id, ...columns } });
        await storePlan(transaction, row, [], plan);
      },
    );
    return written(recorded && !twin, await this.read(caller, twin?.id ?? id));
  }

  async list({ club }: ClubCaller, seasonId: string, query: PageQuery): Promise<Page<Schedule>> {
    const page = await findPage(query, (window) =>
      this.prisma.schedule.findMany({
        where: { seasonId },
        orderBy: [{ firstAt: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return mapPage(page, (row) => showSchedule(club, row));
  }

  async read(caller: ClubCaller, id: string): Promise<ScheduleWithNights> {
    const row = await this.prisma.schedule.findUniqueOrThrow({ where: { id } });
    const nights = await this.views.find(caller, { scheduleId: id });
    return { ...showSchedule(caller.club, row), nights };
  }

  async change(
    caller: ClubCaller,
    id: string,
    given: ScheduleChanges,
  ): Promise<ScheduleWithNights> {
    const { club } = caller;
    const { seasonId } = await this.prisma.schedule.findUniqueOrThrow({ where: { id } });
    await this.unitOfWork.run(club, async ({ transaction }) => {
      const season = await lockSeason(transaction, club, seasonId);
      const row = await transaction.schedule.findUniqueOrThrow({ where: { id } });
      const before = { ...showSchedule(club, row), firstAt: row.firstAt, zone: club.timeZone };
      // A new rule must not run on past a season that has been shortened since.
      const overruns = (given.rrule ?? given.firstAt) !== undefined && row.endsOn > season.endsOn;
      const changes = {
        ...(overruns && { endsOn: showDate(season.endsOn) }),
        ...(await this.checkedTerms(transaction, club, season, given)),
      };
      const from = given.from ?? dayOf(changes.firstAt ?? this.clock.now(), club.timeZone);

      const nights = await lockPlan(transaction, id);
      await storePlan(transaction, row, nights, replan(nights, before, changes, from));
      await transaction.schedule.update({
        where: { id },
        data: columnsOf({ ...before, ...changes }),
      });
    });
    return this.read(caller, id);
  }

  /** Only the terms that were given. */
  private async checkedTerms(
    transaction: Transaction,
    club: ClubFacts,
    season: Season,
    { firstAt, rrule, endsOn, hosts, minutes, location }: Partial<NewSchedule>,
  ): Promise<Partial<Terms>> {
    const [first, last] = [showDate(season.startsOn), showDate(season.endsOn)];
    const start = firstAt === undefined ? undefined : readTime(firstAt, club.timeZone);
    const firstDay = start && dayOf(start, club.timeZone);
    if (firstDay !== undefined && (firstDay < first || firstDay > last))
      throw invalid('/firstAt', `Must be within the season, ${first} to ${last}.`);
    if (endsOn !== undefined && endsOn > last)
      throw invalid('/endsOn', `Must not be after the season's last day, ${last}.`);

    const resolve = await this.roster.check(club, hosts ?? [], transaction);
    const hostIds = hosts?.map(resolve);
    await this.roster.checkNotErased(hostIds ?? [], transaction);
    const terms = { firstAt: start, rrule, endsOn, hosts: hostIds, minutes, location };
    return Object.fromEntries(Object.entries(terms).filter(([, value]) => value !== undefined));
  }
}

/** A season's schedules are written one at a time. */
async function lockSeason(transaction: Transaction, club: ClubFacts, id: string): Promise<Season> {
  await lockRosterShared(transaction, club);
  await transaction.$queryRaw`SELECT 1 FROM seasons WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  return transaction.season.findUniqueOrThrow({ where: { id } });
}

function columnsOf(
  terms: Terms,
): Omit<ScheduleRow, 'id' | 'seasonId' | 'hosts'> & { hosts: readonly string[] } {
  const { firstAt, rrule, hosts, minutes, location } = terms;
  return { firstAt, rrule, hosts, minutes, location, endsOn: readDate(terms.endsOn) };
}

function showSchedule({ timeZone }: ClubFacts, row: ScheduleRow): Schedule {
  return {
    ...row,
    firstAt: showTime(row.firstAt, timeZone),
    hosts: row.hosts as string[],
    endsOn: showDate(row.endsOn),
  };
}
