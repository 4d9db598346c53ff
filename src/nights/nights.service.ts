import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { publish } from '../clubs/club-events.js';
import { checkRoomForNights } from '../clubs/limits.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import { checkPrizes, checkRules, gameOf } from '../games/list.js';
import {
  Prisma as Generated,
  type Night as NightRow,
  type Season,
} from '../platform/database/generated/client.js';
import { Prisma, type Transaction, asJson } from '../platform/database/prisma.js';
import { rehearse } from '../platform/event-store/rehearsal.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { type Start, dayOfStart, zoneOfStart } from '../platform/time/starts.js';
import { dayOf, readTime, wallClockOf } from '../platform/time/times.js';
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
import { newlyDated, warnOfDoubles } from './doubled-dates.js';
import { keepHostAddresses } from './host-addresses.js';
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
    dryRun: boolean,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<SavedNight>> {
    const { club } = caller;
    const times = checkedTimes(caller, night, {
      startsAt: readTime(night.startsAt, club.timeZone),
      endsAt: null,
      wallClock: null,
    });
    const write = async (work: Work, id: string): Promise<string> => {
      const { transaction } = work;
      await lockRosterShared(transaction, club);
      await checkRoomForNights(transaction, club, 1);
      const season = await transaction.season.findUniqueOrThrow({ where: { id: seasonId } });
      const details = await this.checkedDetails(transaction, caller, season, night);
      await transaction.night.create({ data: { id, seasonId, ...times, ...details } });
      publish(work, club, { type: 'NightScheduled', nightId: id });
      return id;
    };
    if (dryRun) {
      const rehearsed = await rehearse(this.unitOfWork, club, async (work) =>
        this.saved(work.transaction, caller, await write(work, randomUUID()), night, []),
      );
      return written(false, rehearsed);
    }
    const { id, recorded } = await this.retries.once(club, idempotencyKey, write);
    return written(recorded, await this.saved(this.prisma, caller, id, night, []));
  }

  async change(
    caller: ClubCaller,
    id: string,
    changes: NightChanges,
    dryRun: boolean,
  ): Promise<SavedNight> {
    if (dryRun) {
      return rehearse(this.unitOfWork, caller.club, async (work) => {
        const before = await this.store(work, caller, id, changes);
        return this.saved(work.transaction, caller, id, changes, [before]);
      });
    }
    const before = await this.unitOfWork.run(caller.club, (work) =>
      this.store(work, caller, id, changes),
    );
    return this.saved(this.prisma, caller, id, changes, [before]);
  }

  /** Gives the night as it was. */
  private async store(
    work: Work,
    caller: ClubCaller,
    id: string,
    changes: NightChanges,
  ): Promise<NightRow> {
    const { transaction } = work;
    await lockRosterShared(transaction, caller.club);
    await lockNight(transaction, id);
    const { season, progress, ...night } = await transaction.night.findUniqueOrThrow({
      where: { id },
      include: { season: true, progress: true },
    });
    const times = checkedTimes(caller, changes, night);
    const details = await this.checkedDetails(
      transaction,
      caller,
      season,
      changes,
      night.rules as object,
    );
    // A form that is saved as it was read must not copy the host's address onto the night.
    const host = (await findHosts(transaction, [night]))(night);
    const sameHost = details.hostId === undefined || details.hostId === night.hostId;
    if (sameHost && details.location === locationOf({ ...night, progress }, host))
      details.location = undefined;
    if (progress && changes.cancelled) {
      throw new Problem(
        'already-started',
        'A night that has started cannot be cancelled. Finish it, and set counted to false.',
      );
    }
    if (progress && changes.rules && !isDeepStrictEqual(changes.rules, night.rules)) {
      throw new Problem('already-started', "A night's rules are frozen when it starts.");
    }
    const isSeenTo = changes.hostId !== undefined || changes.location !== undefined;
    const after = await transaction.night.update({
      where: { id },
      data: {
        ...times,
        ...details,
        cancelled: changes.cancelled,
        ...(isSeenTo && { hostChange: null }),
      },
    });
    if (isDeepStrictEqual({ ...night, wallClock: after.wallClock }, after)) return night;
    if (!sameHost) await keepHostAddresses(transaction, [id]);
    publishNightChange(work, caller.club, id, night, after);
    const isReworded = night.title !== after.title || night.notes !== after.notes;
    if (changedAspects(night, after).length === 0 && !isReworded) return night;
    const byHand = byHandAfter({ ...night, byHand: night.byHand as Aspect[] }, after);
    await transaction.night.update({ where: { id }, data: { byHand } });
    await reviseNights(transaction, { id });
    return night;
  }

  /** `before` holds the night as it was, unless it is new. */
  private async saved(
    db: Transaction,
    caller: ClubCaller,
    id: string,
    { hostId }: NightChanges,
    before: readonly NightRow[],
  ): Promise<SavedNight> {
    const { club } = caller;
    const night = await this.views.read(caller, id, db);
    const isAsked = hostId && night.hostId && night.status === 'scheduled';
    const inactive = isAsked
      ? await db.player.findMany({ where: { id: night.hostId ?? hostId, active: false } })
      : [];
    const dated = newlyDated(before, await db.night.findMany({ where: { id } }), club.timeZone);
    return withWarnings(night, [
      ...inactive.map(({ name }) => ({
        code: 'host-inactive',
        detail: `${String(name)} is inactive, but is down to host.`,
      })),
      ...(await warnOfDoubles(db, club, dated, { id: { not: id } })),
    ]);
  }

  private async checkedDetails(
    transaction: Transaction,
    { club }: ClubCaller,
    season: Season,
    night: Partial<NewNight>,
    ownRules: object = {},
  ): Promise<Details> {
    const { hostId, location, title, notes, capacity, rules, counted, prizes } = night;
    if (rules) checkRules(gameOf(season), rules, season.rules as object);
    if (prizes) checkPrizes(gameOf(season), prizes, season.rules as object, rules ?? ownRules);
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
function checkedTimes(
  { club: { timeZone } }: ClubCaller,
  given: Partial<NewNight>,
  before: Times & Start,
): Times & Start {
  const startIn = (zone: string): Date =>
    given.startsAt === undefined ? before.startsAt : readTime(given.startsAt, zone);
  // A night from before a change of zone keeps its own clock, unless it moves to another day.
  const shownIn = zoneOfStart(before, timeZone);
  const zone =
    dayOf(startIn(shownIn), shownIn) === dayOfStart(before, timeZone) ? shownIn : timeZone;
  const startsAt = startIn(zone);
  const start = { startsAt, wallClock: wallClockOf(startsAt, zone) };
  if (given.endsAt === undefined) return { ...start, endsAt: endAfter(startsAt, lengthOf(before)) };
  const endsAt = given.endsAt === null ? null : readTime(given.endsAt, zone);
  if (endsAt && endsAt <= startsAt) throw invalid('/endsAt', 'Must be after startsAt.');
  return { ...start, endsAt };
}
