import { DateTime } from 'luxon';

// Days are written 2027-01-12, and begin and end by the club's wall clock.

export function dayOf(instant: Date, zone: string): string {
  return DateTime.fromJSDate(instant, { zone }).toFormat('yyyy-MM-dd');
}

export function startOfDay(day: string, zone: string): Date {
  return DateTime.fromISO(day, { zone }).toJSDate();
}

/** The first instant of the day after. */
export function endOfDay(day: string, zone: string): Date {
  return DateTime.fromISO(day, { zone }).plus({ days: 1 }).startOf('day').toJSDate();
}
