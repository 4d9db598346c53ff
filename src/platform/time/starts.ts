import { FixedOffsetZone } from 'luxon';
import type { Prisma as Generated } from '../database/generated/client.js';
import { dayOf, endOfDay, readTime, showTime, startOfDay, wallClockOf } from './times.js';

// A night that is over keeps its instant and its time on the clock, whatever becomes of its club's zone.
// So read its time and its day with these, and not from `startsAt` alone.

export interface Start {
  readonly startsAt: Date;
  /** `startsAt` as the club's clock showed it when it was set. Null if the zone is still that one. */
  readonly wallClock: string | null;
}

/** For a `select`. */
export const START = { startsAt: true, wallClock: true } as const;

/** The club's zone or, if that would show another time, the offset that the night was set under. */
export function zoneOfStart({ startsAt, wallClock }: Start, clubZone: string): string {
  if (wallClock === null || wallClock === wallClockOf(startsAt, clubZone)) return clubZone;
  const minutes = (Number(readTime(wallClock, 'UTC')) - Number(startsAt)) / 60_000;
  return FixedOffsetZone.instance(minutes).name;
}

export function showStart(start: Start, clubZone: string): string {
  return showTime(start.startsAt, zoneOfStart(start, clubZone));
}

export function dayOfStart({ startsAt, wallClock }: Start, clubZone: string): string {
  return wallClock?.slice(0, 10) ?? dayOf(startsAt, clubZone);
}

/** The nights of that day and later ones. Here and below, `not: null` lets a caller negate the condition. */
export function startsFrom(day: string, clubZone: string): Generated.NightWhereInput {
  const byInstant = { wallClock: null, startsAt: { gte: startOfDay(day, clubZone) } };
  return { OR: [{ wallClock: { not: null, gte: day } }, byInstant] };
}

/** The nights of that day and earlier ones. */
export function startsBy(day: string, clubZone: string): Generated.NightWhereInput {
  const byInstant = { wallClock: null, startsAt: { lt: endOfDay(day, clubZone) } };
  return { OR: [{ wallClock: { not: null, lt: dayOf(endOfDay(day, 'UTC'), 'UTC') } }, byInstant] };
}
