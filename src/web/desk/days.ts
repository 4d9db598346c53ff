import type { Models } from '../../client/index.js';

/** Days are text like 2027-01-12, which sorts as they do. */
export function todayIn({ timeZone }: Models['Club']): string {
  return new Date().toLocaleDateString('sv', { timeZone });
}

/** The last day of a year that begins on this one. */
export function endOfYearFrom(day: string): string {
  const date = new Date(day);
  date.setUTCFullYear(date.getUTCFullYear() + 1, date.getUTCMonth(), date.getUTCDate() - 1);
  return date.toISOString().slice(0, 10);
}

/** "2027", or "2026–27" for a year that straddles two. */
export function nameOfYearFrom(day: string): string {
  const [first, last] = [day.slice(0, 4), endOfYearFrom(day).slice(0, 4)];
  return first === last ? first : `${first}–${last.slice(2)}`;
}

export function dateWords(day: string): string {
  return new Date(day.slice(0, 10)).toLocaleDateString([], {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
}
