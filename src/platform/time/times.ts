import { isString } from 'class-validator';
import { DateTime, IANAZone } from 'luxon';
import { invalid } from '../http/problem.js';
import { type Shape, shape } from '../http/shapes.js';

const DATE = /^(19[7-9]\d|2[01]\d\d)-\d\d-\d\d$/;
const TIME_OF_DAY = /^T([01]\d|2[0-3]):\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)?$/i;

export const date = shape(
  { type: 'string', format: 'date' },
  '2027-01-01',
  'a date from 1970 to 2199, like 2027-01-12',
  (value) => isString(value) && DATE.test(value) && DateTime.fromISO(value).isValid,
);

const DATE_TIME = { type: 'string', format: 'date-time' };

export const time: Shape<string> = {
  ...shape(
    DATE_TIME,
    '2027-01-12T19:00:00-06:00',
    "a time from 1970 to 2199, like 2027-01-12T19:00 (the club's wall clock) or 2027-01-12T19:00:00-06:00",
    (value) =>
      isString(value) &&
      DATE.test(value.slice(0, 10)) &&
      TIME_OF_DAY.test(value.slice(10)) &&
      DateTime.fromISO(value).isValid,
  ),
  // A time on the club's wall clock is not an RFC 3339 date-time.
  requestSchema: {
    anyOf: [DATE_TIME, { type: 'string', pattern: '^\\d{4}-\\d\\d-\\d\\d[Tt]\\d\\d:\\d\\d' }],
  },
};

/** Zone rules come with Node, and are as old as its release. */
export const ZONE_RULES_VERSION = process.versions.tz ?? 'unknown';

/** Node knows more names than IANA does: to it BST is Bangladesh. These short ones are IANA's. */
const NOT_IANA = /^(SystemV\/.*|(?!CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET)[a-z]{3})$/i;

const IANA_ZONE = 'an IANA time zone, like America/Chicago or Europe/London';

function isKnownZone(value: unknown): value is string {
  return isString(value) && /^[a-z][\w+/-]{1,63}$/i.test(value) && IANAZone.isValidZone(value);
}

export const timeZone = shape(
  { type: 'string' },
  'America/Chicago',
  IANA_ZONE,
  (value): value is string => isKnownZone(value) && !NOT_IANA.test(value),
);

/** For a zone that may be sent back as it was stored, which 0.1.0 did under any name that Node knows. */
export const storedTimeZone = shape({ type: 'string' }, 'America/Chicago', IANA_ZONE, isKnownZone);

export function checkZoneChange(stored: string, given: string | undefined): void {
  if (given !== undefined && given !== stored && NOT_IANA.test(given))
    throw invalid('/timeZone', `Must be ${IANA_ZONE}.`);
}

/** The name that every library knows a stored zone by. */
export function ianaName(zone: string): string {
  if (!NOT_IANA.test(zone)) return zone;
  return new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
}

/** A time without an offset is on the club's wall clock. */
export function readTime(text: string, zone: string): Date {
  return DateTime.fromISO(text, { zone }).toJSDate();
}

export function showTime(instant: Date, zone: string): string {
  const local = DateTime.fromJSDate(instant, { zone });
  return (
    local.toISO({ suppressMilliseconds: true })?.replace(/Z$/, '+00:00') ?? instant.toISOString()
  );
}

/** What the club's clock shows at an instant. `readTime` reads it back. */
export function wallClockOf(instant: Date, zone: string): string {
  return DateTime.fromJSDate(instant, { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ss.SSS");
}

/** Prisma carries a DATE column as midnight UTC. */
export function readDate(text: string): Date {
  return new Date(`${text}T00:00:00Z`);
}

export function showDate(day: Date): string {
  return day.toISOString().slice(0, 10);
}

// Days are written 2027-01-12, and begin and end by the club's wall clock.

export function dayOf(instant: Date, zone: string): string {
  return DateTime.fromJSDate(instant, { zone }).toFormat('yyyy-MM-dd');
}

const DAYS_NAMED = 6;

/** For a warning: "Jan 12, 2027 and Feb 9, 2027". Of a long list, the rest are counted. */
export function daysInWords(days: readonly string[]): string {
  const named = days
    .slice(0, DAYS_NAMED)
    .map((day) => DateTime.fromISO(day, { locale: 'en-US' }).toFormat('LLL d, yyyy'));
  const rest = days.length > DAYS_NAMED ? [`${days.length - DAYS_NAMED} more`] : [];
  return new Intl.ListFormat('en').format([...named, ...rest]);
}

export function startOfDay(day: string, zone: string): Date {
  return DateTime.fromISO(day, { zone }).toJSDate();
}

/** The first instant of the day after. */
export function endOfDay(day: string, zone: string): Date {
  return DateTime.fromISO(day, { zone }).plus({ days: 1 }).startOf('day').toJSDate();
}
