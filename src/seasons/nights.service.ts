import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { reviseNights } from '../clubs/revisions.js';
import { Roster } from '../clubs/roster.js';
import { Prisma as Generated, type Season } from '../database/generated/client.js';
import { Prisma, type Transaction, asJson } from '../database/prisma.js';
import { holdRoster, lockNight } from '../database/row-locks.js';
import type { Attempt } from '../games/attempts.js';
import { Problem, invalid } from '../http/problem.js';
import { Retries, type Written, written } from '../http/retries.js';
import { readTime } from '../http/times.js';
import type { Visit } from '../http/visit.js';
import { type Aspect, type Entry, changedAspects, endAfter, lengthOf } from './calendar/entry.js';
import { checkPrizes, checkRules, profileOf } from './game-profiles.js';
import { NightViews } from './night-views.js';
import type { NewNight, Night, NightChanges } from './nights.dto.js';
import { byHandAfter } from './schedules/plan.js';

type Times = Pick<Entry, 'startsAt' | 'endsAt'>;

type Details = Pick<
  Generated.NightCreateManyInput,
  'hostId' | 'location' | 'rules' | 'counted' | 'buyIn' | 'prizes' | 'onePrizeEach'
>;

/** Puts nights in the calendar and changes them there. Playing them is each game's own affair. */
@Injectable()
export class NightsService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
    private readonly views: NightViews,
  ) {}

  async make(
    visit: Visit,
    seasonId: string,
    night: NewNight,
    attempt?: Attempt,
  ): Promise<Written<Night>> {
    const times = checkedTimes(visit, night, {
      startsAt: readTime(night.startsAt, visit.club.timeZone),
      endsAt: null,
    });
    const { id, recorded } = await this.retries.once(attempt, async (transaction, id) => {
      await holdRoster(transaction, visit.club);
      const season = await transaction.season.findUniqueOrThrow({ where: { id: seasonId } });
      const details = await this.checkedDetails(transaction, visit, season, night);
      await transaction.night.create({ data: { id, seasonId, ...times, ...details } });
    });
    return written(recorded, await this.views.read(visit, id));
  }

  async change(visit: Visit, id: string, changes: NightChanges): Promise<Night> {
    await this.prisma.$transaction(async (transaction) => {
      await holdRoster(transaction, visit.club);
      await lockNight(transaction, id);
      const night = await transaction.night.findUniqueOrThrow({
        where: { id },
        include: { season: true, progress: true },
      });
      const times = checkedTimes(visit, changes, night);
      const details = await this.checkedDetails(transaction, visit, night.season, changes);
      if (night.progress && changes.cancelled) {
        throw new Problem(
          'already-started',
          'A night that has started cannot be cancelled. Finish it, and set counted to false.',
        );
      }
      if (night.progress && changes.rules && !isDeepStrictEqual(changes.rules, night.rules)) {
        throw new Problem('already-started', "A night's rules are frozen when it starts.");
      }
      const after = await transaction.night.update({
        where: { id },
        data: { ...times, ...details, cancelled: changes.cancelled },
      });
      if (changedAspects(night, after).length === 0) return;
      const byHand = byHandAfter({ ...night, byHand: night.byHand as Aspect[] }, after);
      await transaction.night.update({ where: { id }, data: { byHand } });
      await reviseNights(transaction, { id });
    });
    return this.views.read(visit, id);
  }

  private async checkedDetails(
    transaction: Transaction,
    { club }: Visit,
    season: Season,
    { hostId, location, rules, counted, buyIn, prizes, onePrizeEach }: Partial<NewNight>,
  ): Promise<Details> {
    if (rules) checkRules(profileOf(season), rules, season.rules as object);
    if (prizes) checkPrizes(profileOf(season), prizes);
    const host = hostId && (await this.roster.checkOne(club, hostId, transaction));
    if (host) await this.roster.checkNotErased([host], transaction);
    return {
      hostId: host,
      location,
      rules: rules && asJson(rules),
      counted,
      buyIn,
      onePrizeEach,
      prizes: prizes === null ? Generated.DbNull : prizes && asJson(prizes),
    };
  }
}

/** A night that is moved keeps its length, unless it is given a new end as well. */
function checkedTimes({ club }: Visit, given: Partial<NewNight>, before: Times): Times {
  const startsAt =
    given.startsAt === undefined ? before.startsAt : readTime(given.startsAt, club.timeZone);
  if (given.endsAt === undefined) return { startsAt, endsAt: endAfter(startsAt, lengthOf(before)) };
  const endsAt = given.endsAt === null ? null : readTime(given.endsAt, club.timeZone);
  if (endsAt && endsAt <= startsAt) throw invalid('/endsAt', 'Must be after startsAt.');
  return { startsAt, endsAt };
}
