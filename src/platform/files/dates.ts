import { Chrono, configuration } from 'chrono-node/en';
import { DateTime } from 'luxon';
import { type Cell, textOf } from './cells.js';
import { Unreadable, quoted } from './faults.js';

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

const MONTH_FIRST = new Chrono(configuration.createConfiguration(true, false));
const DAY_FIRST = new Chrono(configuration.createConfiguration(true, true));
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
  // Excel shows a month and a year as Jan-27, which is no day.
  if (/^[a-z]+-\d\d$/.test(whole)) return null;

  const text = whole
    .replace(/^(\d{4})(\d\d)(\d\d)\b/, '$1-$2-$3')
    .replace(/^(\d\d?)[-/.]? (\d\d?)[-/.]? (?=\d)/, '$1/$2/');
  const mdy = dayIn(text, MONTH_FIRST, calendar);
  const [, first, second] = /(?<![\d:/.-])(\d\d?)[-/.](\d\d?)\b/.exec(text) ?? [];
  if (first === undefined || /^\d{4}/.test(text)) return mdy;
  // The library swaps a day and a month that cannot be as asked, but one file has one order.
  return {
    mdy: Number(first) > 12 ? null : mdy,
    dmy: Number(second) > 12 ? null : dayIn(text, DAY_FIRST, calendar),
  };
}

function dayIn(text: string, parser: Chrono, calendar: Calendar): string | null {
  // A leap year, so that the 29th of February needs no year of its own.
  const [found] = parser.parse(text, new Date('2028-02-29T12:00Z'));
  if (found?.text !== text || found.end) return null;
  const [year, month, day] = (['year', 'month', 'day'] as const).map((part) =>
    found.start.isCertain(part) ? (found.start.get(part) ?? undefined) : undefined,
  );
  if (year !== undefined) return dayOf(year, month, day);
  return /^[^a-z]+$/.test(text) ? null : dayInSeason(month ?? NaN, day ?? NaN, calendar);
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

function dayOf(year = NaN, month = NaN, day = NaN): string | null {
  if (![year, month, day].every(Number.isFinite)) return null;
  return DateTime.utc(year, month, day).toISODate();
}
