import { DateTime } from 'luxon';
import { invalid } from '../platform/http/problem.js';
import { endOfDay } from '../platform/time/times.js';

type Part = readonly [expected: string, accepts: (value: string) => boolean];

const WEEKDAY = '(MO|TU|WE|TH|FR|SA|SU)';

function matching(expected: string, pattern: string): Part {
  const whole = new RegExp(`^(${pattern})$`);
  return [expected, (value) => whole.test(value)];
}

function number(min: number, max: number): Part {
  const accepts = (value: string): boolean =>
    /^\d{1,9}$/.test(value) && Number(value) >= min && Number(value) <= max;
  return [`a number from ${min} to ${max}`, accepts];
}

function fromEitherEnd(max: number): Part {
  const [expected, accepts] = number(1, max);
  return [`${expected} or from -1 to -${max}`, (value) => accepts(value.replace(/^[+-]/, ''))];
}

function several([expected, accepts]: Part): Part {
  return [`${expected}, or several with commas`, (value) => value.split(',').every(accepts)];
}

/** The library passes over a part or a value that it does not know, so a slip would go unseen. */
const PARTS: ReadonlyMap<string, Part> = new Map(
  Object.entries({
    FREQ: matching(
      'YEARLY, MONTHLY, WEEKLY, DAILY or HOURLY',
      'YEARLY|MONTHLY|WEEKLY|DAILY|HOURLY',
    ),
    INTERVAL: number(1, 1000),
    COUNT: number(1, 1_000_000),
    UNTIL: matching('a date like 20271231, or a time like 20271231T235959Z', '\\d{8}(T\\d{6}Z?)?'),
    BYDAY: several(
      matching('a weekday like TU, 2TU or -1FR', `([+-]?(0?[1-9]|[1-4]\\d|5[0-3]))?${WEEKDAY}`),
    ),
    BYMONTH: several(number(1, 12)),
    BYMONTHDAY: several(fromEitherEnd(31)),
    BYYEARDAY: several(fromEitherEnd(366)),
    BYWEEKNO: several(fromEitherEnd(53)),
    BYSETPOS: several(fromEitherEnd(366)),
    BYHOUR: several(number(0, 23)),
    BYMINUTE: several(number(0, 59)),
    BYSECOND: number(0, 59),
    WKST: matching('a weekday like MO', WEEKDAY),
  }),
);

export interface Rule {
  readonly frequency: string;
  /** The rule without its UNTIL. */
  readonly endless: string;
  readonly until: Date | null;
}

/** Takes an RFC 5545 rule apart, in either case and with or without `RRULE:` before it. */
export function readRule(rrule: string, zone: string): Rule {
  const parts = new Map<string, string>();
  const bare = rrule.toUpperCase().replace(/^RRULE:|;$/g, '');
  for (const part of bare.split(';')) {
    const [name = '', ...rest] = part.trim().split('=');
    const value = rest.join('=');
    checkPart(name, value);
    if (parts.has(name)) refuse(`Has ${name} twice.`);
    parts.set(name, value);
  }
  const frequency = parts.get('FREQ') ?? refuse('Needs a FREQ, as in FREQ=MONTHLY;BYDAY=2TU.');
  const until = parts.get('UNTIL');
  if (until !== undefined && parts.has('COUNT')) refuse('May have COUNT or UNTIL, not both.');
  parts.delete('UNTIL');
  return {
    frequency,
    endless: [...parts].map((part) => part.join('=')).join(';'),
    until: until === undefined ? null : readUntil(until, zone),
  };
}

function checkPart(name: string, value: string): void {
  const [expected, accepts] =
    PARTS.get(name) ??
    refuse(`Has no part called "${name.slice(0, 20)}". Use ${[...PARTS.keys()].join(', ')}.`);
  if (!accepts(value)) refuse(`${name} must be ${expected}.`);
}

/** RFC 5545 asks for UTC here. People also write a day or a wall-clock time, which are as clear. */
function readUntil(text: string, zone: string): Date {
  const until = DateTime.fromISO(text, { zone });
  if (!until.isValid) refuse(`UNTIL=${text} is not in the calendar.`);
  return text.includes('T') ? until.toJSDate() : new Date(endOfDay(text, zone).getTime() - 1);
}

function refuse(detail: string): never {
  throw invalid('/rrule', detail);
}
