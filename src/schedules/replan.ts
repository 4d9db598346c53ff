import { Problem, invalid } from '../platform/http/problem.js';
import { dayOf, endOfDay, startOfDay } from '../platform/time/times.js';
import { LONGEST_SHIFT, type Period } from './pairing.js';
import { type Pattern, withDates, withLocation, withMinutes } from './plan.js';
import type { Planned } from './planned.js';
import { MAX_NIGHTS, type Recurrence, occurrences, tooManyNights } from './recurrence.js';
import { readRule } from './rule-parts.js';
import { withHosts } from './turns.js';

/** All that a schedule says. */
export interface Terms extends Recurrence, Pattern {
  readonly endsOn: string;
}

export function firstPlan(terms: Terms): Planned[] {
  const from = startOfDay(dayOf(terms.firstAt, terms.zone), terms.zone);
  const slots = occurrences(terms, from, endOfDay(terms.endsOn, terms.zone));
  if (slots.length === 0) throw neverFires(from, terms);
  return withDates([], { from, slots, zone: terms.zone, within: [] }, terms);
}

/**
 * The day from which a new `firstAt` applies: its own, or that of a night a little earlier which it
 * stands for. Otherwise moving Tuesdays to Wednesdays would leave the first Tuesday behind.
 */
export function firstDayChanged(
  nights: readonly Planned[],
  before: Terms,
  firstAt: Date,
  now: Date,
): string {
  const day = dayOf(firstAt, before.zone);
  const standing = nights.filter(({ dropped }) => !dropped);
  const start = startOfDay(day, before.zone);
  const previous = standing.findLast(({ slotAt }) => slotAt < start);
  const next = standing.find(({ slotAt }) => slotAt >= start);
  if (!previous || previous.played || previous.startsAt < now) return day;
  if (next && dayOf(next.slotAt, before.zone) === day) return day;

  const gap = ({ slotAt }: Planned): number => Math.abs(slotAt.getTime() - firstAt.getTime());
  const isMeant = previous === standing[0] || !next || gap(previous) < gap(next);
  return isMeant && gap(previous) < LONGEST_SHIFT ? dayOf(previous.slotAt, before.zone) : day;
}

/** The nights of a schedule once `changes` have applied from a day on. */
export function replan(
  nights: readonly Planned[],
  before: Terms,
  changes: Partial<Terms>,
  fromDay: string,
): readonly Planned[] {
  const terms = { ...before, ...changes };
  const { zone } = terms;
  const from = startOfDay(fromDay, zone);
  const end = endOfDay(terms.endsOn, zone);
  if (from >= end && Object.keys(changes).some((term) => term !== 'endsOn')) {
    throw new Problem(
      'schedule-ended',
      `The schedule ends on ${terms.endsOn}, before ${fromDay}. Give an earlier \`from\` or a later \`endsOn\`.`,
    );
  }

  const newRule = 'rrule' in changes || 'firstAt' in changes;
  const newEnd = terms.endsOn !== before.endsOn;
  const affected = [
    ...(newRule ? [from] : []),
    ...(newEnd ? [end, endOfDay(before.endsOn, zone)] : []),
  ];

  let plan = nights;
  if (affected.length > 0) {
    const since = new Date(Math.min(...affected.map(Number)));
    const slots = occurrences(terms, since, end);
    if (newRule && slots.length === 0) throw neverFires(from, terms);
    const dates = { from: since, slots, zone, within: leewayOf(terms), ...(newEnd && { end }) };
    plan = withDates(plan, dates, terms);
    const count = plan.filter(({ dropped }) => !dropped).length;
    if (count > MAX_NIGHTS) throw tooManyNights(count);
  }
  if ('hosts' in changes) plan = withHosts(plan, from, terms.hosts);
  if ('minutes' in changes) plan = withMinutes(plan, from, terms.minutes);
  if ('location' in changes) plan = withLocation(plan, from, terms.location);
  return plan;
}

/** October's night stays in October, even where September's new date is in the same week. */
function leewayOf({ rrule, zone }: Terms): Period[] {
  const monthly = ['MONTHLY', 'YEARLY'].includes(readRule(rrule, zone).frequency);
  return monthly ? ['month'] : ['week', 'month'];
}

function neverFires(from: Date, { zone, endsOn }: Terms): Problem {
  return invalid(
    '/rrule',
    `Gives no night from ${dayOf(from, zone)} to ${endsOn}, and a schedule has 1 to ${MAX_NIGHTS}.`,
  );
}
