import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterShared } from '../clubs/locks.js';
import { NightViews } from '../nights/night-views.js';
import type { Schedule as ScheduleRow, Season } from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { rehearse } from '../platform/event-store/rehearsal.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { invalid } from '../platform/http/problem.js';
import { withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { dayOf, readTime, showDate, showTime } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import type { Planned } from './planned.js';
import {
  activeAmong,
  addSchedule,
  lockPlan,
  readPlan,
  scheduleColumns,
  storePlan,
  termsOf,
} from './planned-nights.js';
import { type Planning, Planner } from './planner.js';
import { type Terms, firstDayChanged } from './replan.js';
import { scheduleWarnings } from './schedule-warnings.js';
import type {
  NewSchedule,
  Schedule,
  ScheduleChanges,
  ScheduleWithNights,
} from './schedules.dto.js';

interface Draft {
  readonly terms: Terms;
  readonly before: readonly Planned[];
  readonly after: readonly Planned[];
}

@Injectable()
export class SchedulesService {
  constructor(
    private readonly clock: Clock,
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
    private readonly views: NightViews,
    private readonly planner: Planner,
  ) {}

  async make(
    caller: ClubCaller,
    seasonId: string,
    given: NewSchedule,
    dryRun: boolean,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<ScheduleWithNights>> {
    const { club } = caller;
    const plan = this.planner.begin();
    // A retry must be recognised even if its terms would be refused by now.
    await this.draftNew(this.prisma, plan, club, seasonId, given).catch(() => undefined);

    let twin = null as ScheduleRow | null;
    const write = async (work: Work, id: string): Promise<string> => {
      await lockSeason(work.transaction, club, seasonId);
      const { terms, after } = await this.draftNew(work.transaction, plan, club, seasonId, given);
      // A form that is sent twice must not fill the year twice.
      const same = { seasonId, ...scheduleColumns(terms), hosts: { equals: terms.hosts } };
      twin = idempotencyKey ? null : await work.transaction.schedule.findFirst({ where: same });
      if (twin) return twin.id;
      await addSchedule(work, club, { id, seasonId }, terms, after);
      return id;
    };
    if (dryRun) {
      const rehearsed = await rehearse(this.unitOfWork, club, async (work) =>
        this.saved(caller, await write(work, randomUUID()), given, [], work.transaction),
      );
      return written(false, rehearsed);
    }
    const { id, recorded } = await this.retries.once(club, idempotencyKey, write);
    return written(recorded && !twin, await this.saved(caller, twin?.id ?? id, given, []));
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

  async read(
    caller: ClubCaller,
    id: string,
    db: Transaction = this.prisma,
  ): Promise<ScheduleWithNights> {
    const row = await db.schedule.findUniqueOrThrow({ where: { id } });
    const nights = await this.views.find(caller, { scheduleId: id }, {}, db);
    return { ...showSchedule(caller.club, row), nights };
  }

  async change(
    caller: ClubCaller,
    id: string,
    given: ScheduleChanges,
    dryRun: boolean,
  ): Promise<ScheduleWithNights> {
    const { club } = caller;
    const { seasonId } = await this.prisma.schedule.findUniqueOrThrow({ where: { id } });
    const plan = this.planner.begin();
    await this.draftChange(this.prisma, plan, club, id, given);

    const write = async (work: Work): Promise<ScheduleWithNights> => {
      await lockSeason(work.transaction, club, seasonId);
      await lockPlan(work.transaction, id);
      const { terms, before, after } = await this.draftChange(
        work.transaction,
        plan,
        club,
        id,
        given,
      );
      await storePlan(work, club, { id, seasonId }, before, after);
      const was = await work.transaction.schedule.findUniqueOrThrow({ where: { id } });
      const row = await work.transaction.schedule.update({
        where: { id },
        data: scheduleColumns(terms),
      });
      if (!isDeepStrictEqual(row, was))
        publish(work, club, { type: 'ScheduleChanged', seasonId, scheduleId: id });
      return this.saved(caller, id, given, before, work.transaction);
    };
    return dryRun ? rehearse(this.unitOfWork, club, write) : this.unitOfWork.run(club, write);
  }

  private async draftNew(
    db: Transaction,
    plan: Planning,
    club: ClubFacts,
    seasonId: string,
    given: NewSchedule,
  ): Promise<Draft> {
    const season = await db.season.findUniqueOrThrow({ where: { id: seasonId } });
    const terms: Terms = {
      zone: club.timeZone,
      firstAt: readTime(given.firstAt, club.timeZone),
      rrule: given.rrule,
      endsOn: showDate(season.endsOn),
      hosts: [],
      minutes: null,
      location: null,
      ...(await this.checkedTerms(db, club, season, given)),
    };
    return { terms, before: [], after: await plan('firstPlan', terms) };
  }

  private async draftChange(
    db: Transaction,
    plan: Planning,
    club: ClubFacts,
    id: string,
    given: ScheduleChanges,
  ): Promise<Draft> {
    const { season, ...row } = await db.schedule.findUniqueOrThrow({
      where: { id },
      include: { season: true },
    });
    const terms = await termsOf(db, club, row);
    // A new rule must not run on past a season that has been shortened since.
    const overruns = (given.rrule ?? given.firstAt) !== undefined && row.endsOn > season.endsOn;
    const changes = {
      ...(overruns && { endsOn: showDate(season.endsOn) }),
      ...(await this.checkedTerms(db, club, season, given)),
    };
    const before = await readPlan(db, id);
    const now = this.clock.now();
    const from =
      given.from ??
      (changes.firstAt
        ? firstDayChanged(before, terms, changes.firstAt, now)
        : dayOf(now, club.timeZone));
    return {
      terms: { ...terms, ...changes },
      before,
      after: await plan('replan', before, terms, changes, from),
    };
  }

  /** Only the terms that were given. */
  private async checkedTerms(
    db: Transaction,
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

    const resolve = await this.roster.check(club, hosts ?? [], db);
    await this.roster.checkNotErased(hosts?.map(resolve) ?? [], db);
    const active = hosts && (await activeAmong(db, hosts.map(resolve)));
    const terms = { firstAt: start, rrule, endsOn, hosts: active, minutes, location };
    return Object.fromEntries(Object.entries(terms).filter(([, value]) => value !== undefined));
  }

  /** `before` is its nights as they were before the write. */
  private async saved(
    caller: ClubCaller,
    id: string,
    { hosts = [] }: Partial<NewSchedule>,
    before: readonly Planned[],
    db: Transaction = this.prisma,
  ): Promise<ScheduleWithNights> {
    const schedule = await this.read(caller, id, db);
    const warnings = await scheduleWarnings(db, caller.club, schedule, hosts, before);
    return withWarnings(schedule, warnings);
  }
}

/** A season's schedules are written one at a time. */
async function lockSeason(transaction: Transaction, club: ClubFacts, id: string): Promise<void> {
  await lockRosterShared(transaction, club);
  await transaction.$queryRaw`SELECT 1 FROM seasons WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

function showSchedule({ timeZone }: ClubFacts, row: ScheduleRow): Schedule {
  const { id, seasonId, rrule, minutes, location } = row;
  return {
    id,
    seasonId,
    rrule,
    minutes,
    location,
    firstAt: showTime(row.firstAt, timeZone),
    hosts: row.hosts as string[],
    endsOn: showDate(row.endsOn),
  };
}
