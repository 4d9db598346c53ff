import { Injectable } from '@nestjs/common';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { type ClubEvent, OnClubEvent, publish } from '../clubs/club-events.js';
import { type Aspect, byHandAfter } from '../nights/calendar/entry.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { endOfDay } from '../platform/time/times.js';
import { nightsLeftOut, spanOf } from '../seasons/span.js';
import { withDates } from './plan.js';
import { readPlan, storePlan, termsOf } from './planned-nights.js';

/** Ends a season's schedules with it, and cancels the nights that its new dates leave out. */
@Injectable()
export class ShortenedSeasons {
  @OnClubEvent('SeasonChanged')
  async follow(
    work: Work,
    { id }: { id: string },
    events: ClubEvent<'SeasonChanged'>[],
  ): Promise<void> {
    const { transaction } = work;
    for (const { seasonId, previousSpan } of events) {
      if (!previousSpan) continue;
      const club = await transaction.club.findUniqueOrThrow({ where: { id } });
      const season = await transaction.season.findUniqueOrThrow({ where: { id: seasonId } });
      const { endsOn } = season;
      const zone = club.timeZone;
      const end = endOfDay(spanOf(season).endsOn, zone);

      // A night that its schedule drops comes back if the schedule is made longer again.
      for (const schedule of await transaction.schedule.findMany({
        where: { seasonId, endsOn: { gt: endsOn } },
      })) {
        const before = await readPlan(transaction, schedule.id);
        const dates = { from: end, end, slots: [], within: [], zone };
        const after = withDates(before, dates, await termsOf(transaction, club, schedule));
        await storePlan(work, club, schedule, before, after);
        await transaction.schedule.update({ where: { id: schedule.id }, data: { endsOn } });
      }

      const others = await transaction.night.findMany({
        where: { ...nightsLeftOut(seasonId, previousSpan, spanOf(season), zone), progress: null },
      });
      for (const night of others) {
        const was = { ...night, byHand: night.byHand as Aspect[] };
        const byHand = byHandAfter(was, { ...night, cancelled: true });
        await transaction.night.update({
          where: { id: night.id },
          data: { cancelled: true, byHand },
        });
        publish(work, club, { type: 'NightCancelled', nightId: night.id });
      }
      await reviseNights(transaction, { id: { in: others.map((night) => night.id) } });
    }
  }
}
