import { DateTime } from 'luxon';
import { RRuleTemporal } from 'rrule-temporal';
import { type Problem, invalid } from '../platform/http/problem.js';
import { ianaName } from '../platform/time/times.js';
import { readRule } from './rule-parts.js';

export const MAX_NIGHTS = 400;

/** Enough for 400 nights of any sensible rule, and little enough to refuse the rest at once. */
const MAX_STEPS = 10_000;

export interface Recurrence {
  readonly rrule: string;
  /** The rule's DTSTART: it gives the time of day, and whatever else the rule leaves open. */
  readonly firstAt: Date;
  readonly zone: string;
}

/** When a rule fires from one instant until just before another, by the zone's wall clock. */
export function occurrences(recurrence: Recurrence, from: Date, before: Date): Date[] {
  const found = everyOccurrence(recurrence, from, before);
  if (found.length > MAX_NIGHTS) throw tooManyNights(found.length);
  return found;
}

export function firstOccurrence(
  recurrence: Recurrence,
  from: Date,
  before: Date,
): Date | undefined {
  return everyOccurrence(recurrence, from, before)[0];
}

function everyOccurrence({ rrule, firstAt, zone }: Recurrence, from: Date, before: Date): Date[] {
  const { endless, until } = readRule(rrule, zone);
  const last = new Date(Math.min(before.getTime() - 1, until?.getTime() ?? Infinity));
  if (last < from) return [];

  const start = DateTime.fromJSDate(firstAt, { zone }).toFormat("yyyyMMdd'T'HHmmss");
  return expand(`DTSTART;TZID=${ianaName(zone)}:${start}\nRRULE:${endless}`, from, last);
}

export function tooManyNights(count: number): Problem {
  return invalid('/rrule', `Gives ${count} nights, and a schedule has 1 to ${MAX_NIGHTS}.`);
}

/** `between` stops at the end of its window; `all` would search on for a date that never comes. */
function expand(rruleString: string, from: Date, last: Date): Date[] {
  try {
    return new RRuleTemporal({
      rruleString,
      strict: true,
      maxIterations: MAX_STEPS,
      maxCandidateEvaluations: MAX_STEPS,
    })
      .between(from, last, true)
      .map(({ epochMilliseconds }) => new Date(epochMilliseconds));
  } catch (error) {
    const { message } = error as Error;
    throw invalid(
      '/rrule',
      message.startsWith('Maximum')
        ? `Fires too often, or too rarely to be found. A schedule has 1 to ${MAX_NIGHTS} nights.`
        : `Is not a valid RFC 5545 rule: ${message}.`,
    );
  }
}
