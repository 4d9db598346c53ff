import type { ClubFacts } from '../access/caller.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { dayOf, daysInWords, endOfDay, startOfDay } from '../platform/time/times.js';

type Club = Pick<ClubFacts, 'id' | 'timeZone'>;

interface Dated {
  readonly startsAt: Date;
  readonly cancelled: boolean;
}

/** The days of these nights on which the club also has one of the `others`. */
export async function sharedDays(
  db: Transaction,
  club: Club,
  nights: readonly Pick<Dated, 'startsAt'>[],
  others: Generated.NightWhereInput,
): Promise<string[]> {
  const zone = club.timeZone;
  const days = [...new Set(nights.map(({ startsAt }) => dayOf(startsAt, zone)))].sort();
  const [first, last] = [days[0], days.at(-1)];
  if (first === undefined || last === undefined) return [];
  const found = await db.night.findMany({
    where: {
      season: { clubId: club.id },
      startsAt: { gte: startOfDay(first, zone), lt: endOfDay(last, zone) },
      AND: others,
    },
    select: { startsAt: true },
  });
  const taken = new Set(found.map(({ startsAt }) => dayOf(startsAt, zone)));
  return days.filter((day) => taken.has(day));
}

/** The nights that a write has added, put back on or moved to another day. */
export function newlyDated<Night extends Dated & { readonly id: string | null }>(
  before: readonly Night[],
  after: readonly Night[],
  zone: string,
): Night[] {
  const days = new Map(
    before.filter(({ cancelled }) => !cancelled).map((was) => [was.id, dayOf(was.startsAt, zone)]),
  );
  return after.filter(
    ({ id, startsAt, cancelled }) => !cancelled && days.get(id) !== dayOf(startsAt, zone),
  );
}

/** Warns if any of these nights falls on the day of one of the `others` that is still on. */
export async function warnOfDoubles(
  db: Transaction,
  club: Club,
  nights: readonly Dated[],
  others: Generated.NightWhereInput,
): Promise<Warning[]> {
  const days = await sharedDays(db, club, nights, { cancelled: false, ...others });
  if (days.length === 0) return [];
  return [{ code: 'date-doubled', detail: `The club has another night on ${daysInWords(days)}.` }];
}
