import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type {
  Prisma as Generated,
  Season as SeasonRow,
} from '../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { invalid } from '../platform/http/problem.js';
import { type Warning, withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { date, readDate, showDate } from '../platform/time/times.js';
import { SeasonsService } from '../seasons/seasons.service.js';
import { type Span, nextName, nextSpan } from './next-season.js';
import type { Planned } from './plan.js';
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
    private readonly retries: Retries,
    private readonly planner: Planner,
    private readonly seasons: SeasonsService,
  ) {}

  async make(
    caller: ClubCaller,
    lastId: string,
    given: NextSeason,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<FollowingSeason>> {
    const { club } = caller;
    const plan = this.planner.begin();
    const { warnings } = await draft(this.prisma, plan, club, lastId, given);
    let twin = null as SeasonRow | null;
    const { id, recorded } = await this.retries.once(club, idempotencyKey, async (work, id) => {
      const { transaction } = work;
      await lockRosterExclusive(transaction, club);
      const { season, schedules } = await draft(transaction, plan, club, lastId, given);
      // Nights are never deleted, so a button pressed twice must not make the year twice.
      const { clubId, game, name, startsOn, endsOn } = season;
      const same = { clubId, game, name, startsOn, endsOn, id: { not: lastId } };
      twin = await transaction.season.findFirst({ where: { OR: [{ previousId: lastId }, same] } });
      if (twin) return;

      await transaction.season.create({ data: { ...season, id } });
      for (const { terms, nights } of schedules)
        await addSchedule(work, club, { id: randomUUID(), seasonId: id }, terms, nights);
    });
    const season = await this.seasons.read(caller, twin?.id ?? id);
    return written(recorded && !twin, withWarnings(season, warnings));
  }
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
  const lastSpan = { startsOn: showDate(last.startsOn), endsOn: showDate(last.endsOn) };
  const span = checkedSpan(nextSpan(lastSpan, given));
  // Every column is copied, so that no setting can be forgotten. Prisma takes no null for JSON.
  const settings = Object.entries(last).filter(([, value]) => value !== null);
  const season = {
    ...(Object.fromEntries(settings) as Draft['season']),
    previousId: lastId,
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
