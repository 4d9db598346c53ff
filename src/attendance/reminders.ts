import { Injectable } from '@nestjs/common';
import { type ClubEvent, OnClubEvent, publish } from '../clubs/club-events.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { type JobKind, OnJob } from '../platform/jobs/job-kind.js';
import { JobRunner } from '../platform/jobs/job-runner.js';
import { Clock } from '../platform/time/clock.js';

const HOUR = 3_600_000;
/** A night that is moved by less than this is not announced all over again. */
const SAME_OCCASION = 12 * HOUR;

interface Payload {
  readonly clubId: string;
  readonly nightId: string;
}

const REMINDER: JobKind<Payload> = { name: 'reminder', restorable: true };

/** Publishes `ReminderDue` at each of a season's `reminders` before each of its nights, once. */
@Injectable()
export class Reminders {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly jobs: JobRunner,
    private readonly clock: Clock,
  ) {}

  @OnClubEvent('NightScheduled', 'NightChanged')
  planForNights(
    work: Work,
    club: { id: string },
    events: ClubEvent<'NightScheduled' | 'NightChanged'>[],
  ): Promise<void> {
    const ids = events.filter(({ imported }) => !imported).map(({ nightId }) => nightId);
    return this.plan(work, club.id, { id: { in: ids } });
  }

  @OnClubEvent('RemindersChanged')
  planForSeasons(
    work: Work,
    club: { id: string },
    events: ClubEvent<'RemindersChanged'>[],
  ): Promise<void> {
    return this.plan(work, club.id, { seasonId: { in: events.map(({ seasonId }) => seasonId) } });
  }

  planForClub(work: Work, clubId: string): Promise<void> {
    return this.plan(work, clubId, { AND: { season: { clubId } } });
  }

  @OnJob(REMINDER)
  run(payload: Payload): Promise<Date | null> {
    return this.unitOfWork.run({ id: payload.clubId }, (work) => this.remind(work, payload));
  }

  /** A night has one job, for its earliest reminder. When it runs, it looks for the next. */
  private async plan(work: Work, clubId: string, where: Generated.NightWhereInput): Promise<void> {
    const nights = await work.transaction.night.findMany({
      where: { ...where, startsAt: { gt: this.clock.now() }, season: { reminders: { not: [] } } },
      select: { id: true, startsAt: true, season: { select: { reminders: true } } },
    });
    const jobs = nights.map(({ id, startsAt, season }) => ({
      key: id,
      lane: clubId,
      payload: { clubId, nightId: id },
      at: hoursBefore(startsAt, Math.max(...(season.reminders as number[]))),
    }));
    await this.jobs.add(work, REMINDER, jobs);
  }

  /** Several that fell due while the server was down go out as one. Gives the time of the next. */
  private async remind(work: Work, { clubId, nightId }: Payload): Promise<Date | null> {
    const { transaction } = work;
    await lockRosterShared(transaction, { id: clubId });
    await lockNight(transaction, nightId);
    const now = this.clock.now();
    const night = await transaction.night.findFirst({
      where: { id: nightId, cancelled: false, progress: null, startsAt: { gt: now } },
      include: { season: true, reminder: true },
    });
    if (!night) return null;

    const { startsAt, reminder: last } = night;
    const wanted = (night.season.reminders as number[]).toSorted((one, other) => other - one);
    const hours = wanted.findLast((each) => hoursBefore(startsAt, each) <= now);
    const isSameOccasion =
      last && Math.abs(last.startsAt.getTime() - startsAt.getTime()) < SAME_OCCASION;
    if (hours !== undefined && !(isSameOccasion && last.hours <= hours)) {
      const sent = { nightId, hours, startsAt };
      await transaction.reminder.upsert({ where: { nightId }, create: sent, update: sent });
      publish(work, { id: clubId }, { type: 'ReminderDue', nightId });
    }
    return wanted.map((each) => hoursBefore(startsAt, each)).find((time) => time > now) ?? null;
  }
}

function hoursBefore(instant: Date, hours: number): Date {
  return new Date(instant.getTime() - hours * HOUR);
}
