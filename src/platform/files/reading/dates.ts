import { DateTime, Info } from 'luxon';
import { Unreadable, quoted } from './faults.js';
import { type Cell, textOf } from './grid.js';

export const DATE_ORDERS = ['mdy', 'dmy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** The day that a cell means, as 2027-01-12, under each order that it allows. */
export type Readings = Readonly<Record<DateOrder, string | null>>;

/** What a date is read against: the club's zone, and the season's first and last day. */
export interface Calendar {
  readonly zone: string;
  readonly startsOn: string;
  readonly endsOn: string;
}

const MONTHS = Info.months('long', { locale: 'en-US' }).map((month) => month.toLowerCase());
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME_OF_DAY =
  /(?:,? (?:at )?|(?<=\d)t)\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?| ?[ap]m)$/;
const WITH_OFFSET = /^\d{4}-\d\d-\d\d[t ]\d\d:[\d:.]+(?:z|[+-]\d\d(?::?\d\d)?)$/;
const LONGEST_DATE = 60;
/** Excel's number for 1 January 1970. */
const EPOCH_SERIAL = 25_569;
const DAY = 86_400_000;

export function readingsOf(cell: Cell, calendar: Calendar): Readings | Unreadable {
  const found = cell instanceof Date ? dayAt(cell.getTime()) : readText(textOf(cell), calendar);
  const readings = typeof found === 'string' ? { mdy: found, dmy: found } : found;
  if (readings?.mdy || readings?.dmy) return readings;
  return new Unreadable(
    `${quoted(cell)} is not a date that can be read. Write it like 2027-01-12.`,
  );
}

/** The only order that the readings allow, if they allow only one. */
export function orderSettledBy({ mdy, dmy }: Readings): DateOrder | undefined {
  if (mdy === null) return 'dmy';
  return dmy === null ? 'mdy' : undefined;
}

function readText(given: string, calendar: Calendar): Readings | string | null {
  if (given.length > LONGEST_DATE) return null;
  const whole = given.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
  if (WITH_OFFSET.test(whole)) return dayOfInstant(whole, calendar.zone);
  if (/^\d{5}(?:[.,]\d+)?$/.test(whole)) return dayAt((parseInt(whole) - EPOCH_SERIAL) * DAY);

  const text = whole.replace(WEEKDAY, '').replace(TIME_OF_DAY, '');
  const yearFirst = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) {
    const [year, month, day] = yearFirst.slice(1).filter(Boolean).map(Number);
    return dayOf(year, month, day);
  }
  const [, first, second, year] = /^(\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d\d|\d{4})$/.exec(text) ?? [];
  if (year === undefined) return withMonthName(text, calendar);
  return {
    mdy: dayOf(yearOf(year), Number(first), Number(second)),
    dmy: dayOf(yearOf(year), Number(second), Number(first)),
  };
}

function withMonthName(text: string, calendar: Calendar): string | null {
  // This is how Excel shows a month and a year, with no day.
  if (/^[a-z]+-\d\d$/.test(text)) return null;
  const words = text.replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, '').match(/\p{L}+|\d+/gu) ?? [];
  const [name = '', ...otherNames] = words.filter((word) => !/^\d/.test(word));
  const numbers = words.filter((word) => /^\d/.test(word));
  const month = name.length < 3 ? 0 : MONTHS.findIndex((each) => each.startsWith(name)) + 1;
  if (month === 0 || otherNames.length > 0 || numbers.length > 2) return null;

  const [day, year] = numbers[0]?.length === 4 ? numbers.toReversed() : numbers;
  return year === undefined
    ? dayInSeason(month, Number(day), calendar)
    : dayOf(yearOf(year), month, Number(day));
}

/** Excel saves a date that was typed without a year as 12-Jan. A season may hold only one such day. */
function dayInSeason(month: number, day: number, { startsOn, endsOn }: Calendar): string | null {
  const [only, another] = [0, 1, 2]
    .map((later) => dayOf(parseInt(startsOn) + later, month, day))
    .filter((date) => date !== null && date >= startsOn && date <= endsOn);
  return another ? null : (only ?? null);
}

/** Midnight in UTC is how programs write a plain date, so it is not moved to the evening before. */
function dayOfInstant(text: string, zone: string): string | null {
  const iso = text.toUpperCase().replace(' ', 'T');
  return DateTime.fromISO(iso, { zone: /T[0:.]+Z$/.test(iso) ? 'utc' : zone }).toISODate();
}

function dayAt(milliseconds: number): string | null {
  // A date that a formula worked out can fall a hair short of midnight.
  return DateTime.fromMillis(milliseconds + 500, { zone: 'utc' }).toISODate();
}

function yearOf(digits: string): number {
  const year = Number(digits);
  return digits.length === 2 ? year + (year < 70 ? 2000 : 1900) : year;
}

function dayOf(year = NaN, month = NaN, day = NaN): string | null {
  if (![year, month, day].every(Number.isFinite)) return null;
  return DateTime.utc(year, month, day).toISODate();
}
