import { Injectable } from '@nestjs/common';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { type ClubEvent, OnClubEvent, publish } from '../clubs/club-events.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import { endAfter, lengthOf } from '../nights/calendar/entry.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { Clock } from '../platform/time/clock.js';
import { readTime, wallClockOf } from '../platform/time/times.js';

/** No two zones' clocks are further apart. */
const WIDEST_GAP = 26 * 3_600_000;

const RETIME = `
  UPDATE nights SET (starts_at, ends_at, slot_at, wall_clock) = ("startsAt", "endsAt", "slotAt", "wallClock")
  FROM json_to_recordset($1::json)
    AS given (id uuid, "startsAt" timestamptz, "endsAt" timestamptz, "slotAt" timestamptz, "wallClock" text)
  WHERE nights.id = given.id`;

interface Zones {
  readonly from: string;
  readonly to: string;
}

/** A club means "7 pm". This keeps schedules and coming nights at that time when its zone, or the zone's rules, change. */
@Injectable()
export class WallClocks {
  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
    private readonly clock: Clock,
  ) {}

  @OnClubEvent('ClubChanged')
  async followZone(
    work: Work,
    { id }: { id: string },
    events: ClubEvent<'ClubChanged'>[],
  ): Promise<void> {
    const from = events.find((event) => event.previousTimeZone)?.previousTimeZone;
    if (from === undefined) return;
    const { timeZone: to } = await work.transaction.club.findUniqueOrThrow({ where: { id } });
    await retimeSchedules(work, id, { from, to });
    // Every slot moves, so that a later change to its schedule still finds each night on its day.
    await this.retimeNights(work, id, { from, to }, {});
  }

  /** For the server's start: zone rules come with Node, which may have changed since the last one. */
  async followRules(): Promise<void> {
    const clubs = await this.prisma.club.findMany({
      select: {
        id: true,
        timeZone: true,
        seasons: {
          select: {
            schedules: { select: { firstAt: true, wallClock: true } },
            nights: { where: this.coming(), select: { startsAt: true, wallClock: true } },
          },
        },
      },
    });
    for (const { id, timeZone, seasons } of clubs) {
      const isOut = (at: Date, wallClock: string | null): boolean =>
        wallClock !== wallClockOf(at, timeZone);
      const anyOut = seasons.some(
        ({ schedules, nights }) =>
          schedules.some(({ firstAt, wallClock }) => isOut(firstAt, wallClock)) ||
          nights.some(({ startsAt, wallClock }) => isOut(startsAt, wallClock)),
      );
      if (anyOut) await this.unitOfWork.run({ id }, (work) => this.followRulesOf(work, id));
    }
  }

  async followRulesOf(work: Work, id: string): Promise<void> {
    await lockRosterExclusive(work.transaction, { id });
    const club = await work.transaction.club.findUnique({ where: { id } });
    if (!club) return;
    const zones = { from: club.timeZone, to: club.timeZone };
    await retimeSchedules(work, id, zones);
    await this.retimeNights(work, id, zones, this.coming());
  }

  private coming(): Generated.NightWhereInput {
    return { progress: null, startsAt: { gt: new Date(this.clock.now().getTime() - WIDEST_GAP) } };
  }

  private async retimeNights(
    work: Work,
    clubId: string,
    zones: Zones,
    where: Generated.NightWhereInput,
  ): Promise<void> {
    const now = this.clock.now();
    const nights = await work.transaction.night.findMany({
      where: { ...where, season: { clubId } },
      include: { progress: { select: { status: true } } },
    });
    const moved: string[] = [];
    const rows = nights.map((night) => {
      const { wallClock, at } = retimed(night.startsAt, night.wallClock, zones);
      // In a zone that was chosen by mistake, tonight's night may seem to be over already.
      const isComing = !night.progress && (night.startsAt > now || at > now);
      const startsAt = isComing ? at : night.startsAt;
      if (Number(startsAt) !== Number(night.startsAt)) moved.push(night.id);
      const isOnSlot = isComing && Number(night.slotAt) === Number(night.startsAt);
      const slotAt = isOnSlot ? at : night.slotAt && retimed(night.slotAt, null, zones).at;
      return {
        id: night.id,
        startsAt,
        endsAt: endAfter(startsAt, lengthOf(night)),
        slotAt,
        wallClock,
      };
    });
    await work.sql(RETIME, [JSON.stringify(rows)]);
    await reviseNights(work.transaction, { id: { in: moved } });
    // To members nothing has changed, so these name no aspect, and nobody is mailed.
    for (const nightId of moved) publish(work, { id: clubId }, { type: 'NightChanged', nightId });
  }
}

async function retimeSchedules({ transaction }: Work, clubId: string, zones: Zones): Promise<void> {
  for (const schedule of await transaction.schedule.findMany({ where: { season: { clubId } } })) {
    const { wallClock, at } = retimed(schedule.firstAt, schedule.wallClock, zones);
    await transaction.schedule.update({
      where: { id: schedule.id },
      data: { wallClock, firstAt: at },
    });
  }
}

/** An instant that still shows its time stays, even in the hour that the clocks repeat. */
function retimed(
  instant: Date,
  stored: string | null,
  { from, to }: Zones,
): { wallClock: string; at: Date } {
  const wallClock = stored ?? wallClockOf(instant, from);
  const isRight = wallClockOf(instant, to) === wallClock;
  return { wallClock, at: isRight ? instant : readTime(wallClock, to) };
}
