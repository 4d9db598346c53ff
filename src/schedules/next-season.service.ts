import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import { warnOfDoubles } from '../nights/doubled-dates.js';
import type {
  Prisma as Generated,
  Season as SeasonRow,
} from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { rehearse } from '../platform/event-store/rehearsal.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid, notFound } from '../platform/http/problem.js';
import { type Warning, withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { date, readDate, showDate } from '../platform/time/times.js';
import { SeasonsService } from '../seasons/seasons.service.js';
import { type Span, spanOf } from '../seasons/span.js';
import { nextName, nextSpan } from './next-season.js';
import type { Planned } from './planned.js';
import { addSchedule, readPlan, termsOf } from './planned-nights.js';
import { type Planning, Planner } from './planner.js';
import type { Terms } from './replan.js';
import type { FollowingSeason, NextSeason } from './schedules.dto.js';

interface Draft {
  readonly season: Omit<Generated.SeasonCreateManyInput, 'id'>;
  readonly schedules: { terms: Terms; nights: readonly Planned[] }[];
  readonly warnings: Warning[];
}

@Injectable()
export class NextSeasonService {
  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
    private readonly retries: Retries,
    private readonly planner: Planner,
    private readonly seasons: SeasonsService,
  ) {}

  async make(
    caller: ClubCaller,
    lastId: string,
    given: NextSeason,
    dryRun: boolean,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<FollowingSeason>> {
    const { club } = caller;
    const plan = this.planner.begin();
    const drafted = await draft(this.prisma, plan, club, lastId, given);
    let isNew = false as boolean;
    const write = async (work: Work, id: string): Promise<void> => {
      const { transaction } = work;
      await lockRosterExclusive(transaction, club);
      const { season, schedules } = await draft(transaction, plan, club, lastId, given);
      const existing = await findNext(transaction, lastId, season);
      isNew = existing === null;
      if (existing) {
        checkIsMeant(existing, given);
        return;
      }
      await transaction.season.create({ data: { ...season, id } });
      publish(work, club, { type: 'SeasonAdded', seasonId: id });
      for (const { terms, nights } of schedules)
        await addSchedule(work, club, { id: randomUUID(), seasonId: id }, terms, nights);
    };
    const answer = async (db: Transaction): Promise<FollowingSeason> => {
      const next = await findNext(db, lastId, drafted.season);
      if (!next) throw notFound('next season: it has been deleted');
      const nights = await db.night.findMany({ where: { seasonId: next.id, cancelled: false } });
      const doubles = await warnOfDoubles(db, club, nights, { seasonId: { not: next.id } });
      const season = await this.seasons.read(caller, next.id, db);
      return withWarnings(season, [...drafted.warnings, ...doubles]);
    };

    if (dryRun) {
      const rehearsed = await rehearse(this.unitOfWork, club, async (work) => {
        await write(work, randomUUID());
        return answer(work.transaction);
      });
      return written(false, rehearsed);
    }
    await this.retries.once(club, idempotencyKey, write);
    return written(isNew, await answer(this.prisma));
  }
}

/** A season that an earlier release made has no link, and is known by its name and dates. */
async function findNext(
  db: Transaction,
  lastId: string,
  { clubId, game, name, startsOn, endsOn }: Draft['season'],
): Promise<SeasonRow | null> {
  const alike = { clubId, game, name, startsOn, endsOn, id: { not: lastId } };
  return (
    (await db.season.findUnique({ where: { previousId: lastId } })) ??
    db.season.findFirst({ where: alike })
  );
}

/** A request for some other next season must not seem to have been carried out. */
function checkIsMeant(existing: SeasonRow, given: NextSeason): void {
  const has = { name: existing.name, ...spanOf(existing) };
  const fields = ['name', 'startsOn', 'endsOn'] as const;
  if (fields.every((field) => (given[field] ?? has[field]) === has[field])) return;
  throw new Problem(
    'next-season-exists',
    `This season already has its next one, ${existing.name}. Change or delete that.`,
  );
}

async function draft(
  db: Transaction,
  plan: Planning,
  club: ClubFacts,
  lastId: string,
  given: NextSeason,
): Promise<Draft> {
  const { id, schedules, ...last } = await db.season.findUniqueOrThrow({
    where: { id: lastId },
    include: { schedules: { orderBy: [{ firstAt: 'asc' }, { id: 'asc' }] } },
  });
  const lastSpan = spanOf(last);
  const span = checkedSpan(nextSpan(lastSpan, given));
  // Every column is copied, so that no setting can be forgotten. Prisma takes no null for JSON.
  const settings = Object.entries(last).filter(([, value]) => value !== null);
  const season = {
    ...(Object.fromEntries(settings) as Draft['season']),
    previousId: lastId,
    // If it tracks payments, it does so from its first night.
    trackedFrom: null,
    firstTrackedId: null,
    name: given.name ?? nextName(last.name, lastSpan, span),
    startsOn: readDate(span.startsOn),
    endsOn: readDate(span.endsOn),
  };

  const next: Draft = { season, schedules: [], warnings: [] };
  const lastEnd = Math.min(
    last.endsOn.getTime(),
    Math.max(...schedules.map(({ endsOn }) => endsOn.getTime())),
  );
  for (const schedule of schedules) {
    // One that ended while another ran on was replaced or given up.
    const terms =
      schedule.endsOn.getTime() >= lastEnd &&
      (await plan(
        'carriedOn',
        await termsOf(db, club, schedule),
        await readPlan(db, schedule.id),
        span,
      ));
    if (terms) next.schedules.push({ terms, nights: await plan('firstPlan', terms) });
    else {
      next.warnings.push({
        code: 'schedule-not-carried',
        detail: `The schedule that ran until ${showDate(schedule.endsOn)} has no nights in the new season.`,
      });
    }
  }
  return next;
}

function checkedSpan(span: Span): Span {
  if (span.endsOn < span.startsOn)
    throw invalid('/endsOn', `Must not be before startsOn, ${span.startsOn}.`);
  const [fault] = date.faults(span.endsOn);
  if (fault) throw invalid('/endsOn', fault.detail);
  return span;
}
