import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { publish } from '../clubs/club-events.js';
import { checkRoomForNights } from '../clubs/limits.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import { checkPrizes, checkRules, gameOf } from '../games/list.js';
import { Prisma as Generated, type Season } from '../platform/database/generated/client.js';
import { Prisma, type Transaction, asJson } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { readTime } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { type NightTermColumns, nightTermColumns } from '../seasons/money-terms.js';
import {
  type Aspect,
  type Entry,
  byHandAfter,
  changedAspects,
  endAfter,
  lengthOf,
  locationOf,
} from './calendar/entry.js';
import { publishNightChange } from './night-news.js';
import { NightViews, findHosts } from './night-views.js';
import { type NewNight, type NightChanges, SavedNight } from './nights.dto.js';

type Times = Pick<Entry, 'startsAt' | 'endsAt'>;

type Details = Pick<
  Generated.NightCreateManyInput,
  'hostId' | 'location' | 'title' | 'notes' | 'capacity' | 'rules' | 'counted'
> &
  NightTermColumns;

/** Puts nights in the calendar and changes them there. Playing them is each game's own affair. */
@Injectable()
export class NightsService {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
    private readonly views: NightViews,
  ) {}

  async make(
    caller: ClubCaller,
    seasonId: string,
    night: NewNight,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<SavedNight>> {
    const times = checkedTimes(caller, night, {
      startsAt: readTime(night.startsAt, caller.club.timeZone),
      endsAt: null,
    });
    const { id, recorded } = await this.retries.once(
      caller.club,
      idempotencyKey,
      async (work, id) => {
        const { transaction } = work;
        await lockRosterShared(transaction, caller.club);
        await checkRoomForNights(transaction, caller.club, 1);
        const season = await transaction.season.findUniqueOrThrow({ where: { id: seasonId } });
        const details = await this.checkedDetails(transaction, caller, season, night);
        await transaction.night.create({ data: { id, seasonId, ...times, ...details } });
        publish(work, caller.club, { type: 'NightScheduled', nightId: id });
      },
    );
    return written(recorded, await this.saved(caller, id, night));
  }

  async change(caller: ClubCaller, id: string, changes: NightChanges): Promise<SavedNight> {
    await this.unitOfWork.run(caller.club, async (work) => {
      const { transaction } = work;
      await lockRosterShared(transaction, caller.club);
      await lockNight(transaction, id);
      const { season, progress, ...night } = await transaction.night.findUniqueOrThrow({
        where: { id },
        include: { season: true, progress: true },
      });
      const times = checkedTimes(caller, changes, night);
      const details = await this.checkedDetails(transaction, caller, season, changes);
      // A form that is saved as it was read must not copy the host's address onto the night.
      const host = (await findHosts(transaction, [night]))(night);
      const sameHost = details.hostId === undefined || details.hostId === night.hostId;
      if (sameHost && details.location === locationOf(night, host)) details.location = undefined;
      if (progress && changes.cancelled) {
        throw new Problem(
          'already-started',
          'A night that has started cannot be cancelled. Finish it, and set counted to false.',
        );
      }
      if (progress && changes.rules && !isDeepStrictEqual(changes.rules, night.rules)) {
        throw new Problem('already-started', "A night's rules are frozen when it starts.");
      }
      const after = await transaction.night.update({
        where: { id },
        data: { ...times, ...details, cancelled: changes.cancelled },
      });
      if (isDeepStrictEqual(night, after)) return;
      publishNightChange(work, caller.club, id, night, after);
      const isReworded = night.title !== after.title || night.notes !== after.notes;
      if (changedAspects(night, after).length === 0 && !isReworded) return;
      const byHand = byHandAfter({ ...night, byHand: night.byHand as Aspect[] }, after);
      await transaction.night.update({ where: { id }, data: { byHand } });
      await reviseNights(transaction, { id });
    });
    return this.saved(caller, id, changes);
  }

  private async saved(
    caller: ClubCaller,
    id: string,
    { hostId }: NightChanges,
  ): Promise<SavedNight> {
    const night = await this.views.read(caller, id);
    const isAsked = hostId && night.hostId && night.status === 'scheduled';
    const inactive = isAsked
      ? await this.prisma.player.findMany({ where: { id: night.hostId ?? hostId, active: false } })
      : [];
    return withWarnings(
      night,
      inactive.map(({ name }) => ({
        code: 'host-inactive',
        detail: `${String(name)} is inactive, but is down to host.`,
      })),
    );
  }

  private async checkedDetails(
    transaction: Transaction,
    { club }: ClubCaller,
    season: Season,
    night: Partial<NewNight>,
  ): Promise<Details> {
    const { hostId, location, title, notes, capacity, rules, counted, prizes } = night;
    if (rules) checkRules(gameOf(season), rules, season.rules as object);
    if (prizes) checkPrizes(gameOf(season), prizes);
    const host = hostId && (await this.roster.checkOne(club, hostId, transaction));
    if (host) await this.roster.checkNotErased([host], transaction);
    return {
      hostId: host,
      location,
      title,
      notes,
      capacity,
      rules: rules && asJson(rules),
      counted,
      ...nightTermColumns(night),
    };
  }
}

/** A night that is moved keeps its length, unless it is given a new end as well. */
function checkedTimes({ club }: ClubCaller, given: Partial<NewNight>, before: Times): Times {
  const startsAt =
    given.startsAt === undefined ? before.startsAt : readTime(given.startsAt, club.timeZone);
  if (given.endsAt === undefined) return { startsAt, endsAt: endAfter(startsAt, lengthOf(before)) };
  const endsAt = given.endsAt === null ? null : readTime(given.endsAt, club.timeZone);
  if (endsAt && endsAt <= startsAt) throw invalid('/endsAt', 'Must be after startsAt.');
  return { startsAt, endsAt };
}
