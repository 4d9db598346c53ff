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
const FIRST = { mdy: 'month', dmy: 'day' };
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

const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?`;
const DAY_OF_MONTH = String.raw`\d\d?(?:st|nd|rd|th)?(?!\d)`;
const YEAR = String.raw`(?:,? ?\d{4}|-\d\d(?:\d\d)?)?`;

/** Finds a date, or a month's name, among other words. */
export const DATE_IN_TEXT = new RegExp(
  String.raw`\b(?:${[
    String.raw`\d{4}[-/. ]\d\d?[-/. ]\d\d?(?!\d)`,
    String.raw`\d\d?[-/.]\d\d?(?:[-/.]\d\d(?:\d\d)?)?(?!\d)`,
    `${DAY_OF_MONTH}(?: of |[- ])?${MONTH}${YEAR}`,
    `${MONTH}(?: ?${DAY_OF_MONTH})?${YEAR}`,
  ].join('|')})`,
  'i',
);

/** The date in a title, a heading or a sheet's name, where other words may stand round it. */
export function readingsInLabel(label: Cell, calendar: Calendar): Readings | undefined {
  if (typeof label === 'number' && label < EPOCH_SERIAL) return undefined;
  const whole = readingsOf(label, calendar);
  if (!(whole instanceof Unreadable)) return whole;
  const text = DATE_IN_TEXT.exec(textOf(label).slice(0, 200).replaceAll('_', ' '))?.[0] ?? '';
  const [, first, second] = /^(\d\d?)[-/.](\d\d?)$/.exec(text)?.map(Number) ?? [];
  if (first === undefined || second === undefined) {
    const part = readingsOf(text, calendar);
    return part instanceof Unreadable ? undefined : part;
  }
  const [mdy, dmy] = [dayInSeason(first, second, calendar), dayInSeason(second, first, calendar)];
  return mdy === null && dmy === null ? undefined : { mdy, dmy };
}

/** Of `days`, those in the month that a label such as "January" or "Jan 2027" names. */
export function daysInMonthOf(label: Cell, days: readonly string[]): string[] {
  const text = DATE_IN_TEXT.exec(textOf(label).slice(0, 200))?.[0] ?? '';
  const [, name, year = ''] = /^([a-z]{3})[a-z.]*(?:,? ?\d\d(\d\d)|-\d\d)?$/i.exec(text) ?? [];
  const month = DateTime.fromFormat(name ?? '', 'LLL', { locale: 'en-US' }).toFormat('LL');
  return days.filter((day) => day.includes(`${year}-${month}-`));
}

/** The only order that the readings allow, if they allow only one. */
function orderSettledBy({ mdy, dmy }: Readings): DateOrder | undefined {
  if (mdy === null) return 'dmy';
  return dmy === null ? 'mdy' : undefined;
}

function readText(given: string, calendar: Calendar): Readings | string | null {
  if (given.length > LONGEST_DATE || !/\d/.test(given.normalize('NFKC'))) return null;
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

/** A date as it stands at one place in a file. */
export interface WrittenDate {
  readonly cell: Cell;
  readonly readings: Readings;
  /** Such as `row 7`. */
  readonly place: string;
  readonly fault: (cause: string) => void;
}

/**
 * The day that each means. Whether day or month comes first is one answer for the whole file:
 * the order that was asked for, or else that of the first date that allows only one.
 */
export function settleDates(
  dates: readonly WrittenDate[],
  asked?: DateOrder,
): Map<WrittenDate, string> {
  const days = new Map<WrittenDate, string>();
  const witness = dates.find(({ readings }) => orderSettledBy(readings));
  const order = asked ?? (witness && orderSettledBy(witness.readings));

  const open = order ? undefined : dates.find(({ readings }) => readings.mdy !== readings.dmy);
  if (open) {
    open.fault(
      `${quoted(open.cell)} could be ${open.readings.mdy ?? ''} or ${open.readings.dmy ?? ''}, and no date in the file settles whether day or month comes first. Add ?dateOrder=mdy or ?dateOrder=dmy.`,
    );
    return days;
  }

  const chosen = order ?? 'mdy';
  const reason = asked ? `dateOrder=${asked} says` : `${witness?.place ?? ''} has it`;
  for (const date of dates) {
    const day = date.readings[chosen];
    if (day !== null) days.set(date, day);
    else date.fault(`${quoted(date.cell)} cannot have the ${FIRST[chosen]} first, as ${reason}.`);
  }
  return days;
}
