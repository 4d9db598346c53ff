import type { Prisma as Generated } from '../database/generated/client.js';
import { dayOf, endOfDay, startOfDay } from '../http/days.js';
import type { NightStatus, NightsQuery } from './nights.dto.js';

const WITH_STATUS: Readonly<Record<NightStatus, Generated.NightWhereInput>> = {
  scheduled: { progress: null, cancelled: false },
  cancelled: { progress: null, cancelled: true },
  playing: { progress: { status: 'playing' } },
  finished: { progress: { status: 'finished' } },
};

export function nightFilter(
  { from, to, status }: NightsQuery,
  zone: string,
): Generated.NightWhereInput {
  const day = (given: string): string => (given === 'today' ? dayOf(new Date(), zone) : given);
  return {
    ...(status && WITH_STATUS[status]),
    startsAt: {
      ...(from && { gte: startOfDay(day(from), zone) }),
      ...(to && { lt: endOfDay(day(to), zone) }),
    },
  };
}
