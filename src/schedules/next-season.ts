import { DateTime } from 'luxon';
import { endOfDay, startOfDay } from '../platform/time/times.js';
import type { Span } from '../seasons/span.js';
import type { Planned } from './planned.js';
import { firstOccurrence } from './recurrence.js';
import type { Terms } from './replan.js';
import { readRule } from './rule-parts.js';
import { nextHostIndex } from './turns.js';

/** A season of over half a year comes round a year later, with the same break. Another is followed at once. */
export function nextSpan(last: Span, given: Partial<Span>): Span {
  const day = (text: string): DateTime => DateTime.fromISO(text, { zone: 'utc' });
  const [start, end] = [day(last.startsOn), day(last.endsOn).plus({ days: 1 })];
  const length = end.diff(start, ['months', 'days']);
  const isYearly = length.as('months') > 6 && end <= start.plus({ years: 1 });
  const next = given.startsOn ? day(given.startsOn) : isYearly ? start.plus({ years: 1 }) : end;
  return {
    startsOn: next.toFormat('yyyy-MM-dd'),
    endsOn: given.endsOn ?? next.plus(length).minus({ days: 1 }).toFormat('yyyy-MM-dd'),
  };
}

/** "2027" becomes "2028", and "Winter 2026/27" "Winter 2027/28". */
export function nextName(name: string, last: Span, next: Span): string {
  const years = Number(next.startsOn.slice(0, 4)) - Number(last.startsOn.slice(0, 4));
  const later = (year: string): string =>
    String(Number(year) + years)
      .padStart(year.length, '0')
      .slice(-year.length);
  const renamed = name.replace(/\b(19|20|21)\d\d([-/–]\d\d)?\b/g, (span) =>
    span.replace(/\d+/g, later),
  );
  if (renamed !== name) return renamed;
  const stem = Array.from(name.replace(/, from [\d-]{10}$/, ''))
    .slice(0, 80)
    .join('');
  return `${stem}, from ${next.startsOn}`;
}

/** A schedule as it runs on into the next season, or null if its rule gives no night there. */
export function carriedOn(terms: Terms, nights: readonly Planned[], next: Span): Terms | null {
  const { zone } = terms;
  const { endless } = readRule(terms.rrule, zone);
  // The old first night still sets the beat of a rule like "every other week". COUNT begins afresh.
  const firstAt = firstOccurrence(
    { ...terms, rrule: endless.replace(/COUNT=\d+;|;COUNT=\d+$/, '') },
    startOfDay(next.startsOn, zone),
    endOfDay(next.endsOn, zone),
  );
  if (!firstAt) return null;
  const turn = nextHostIndex(nights, terms.hosts);
  const hosts = [...terms.hosts.slice(turn), ...terms.hosts.slice(0, turn)];
  return { ...terms, rrule: endless, firstAt, endsOn: next.endsOn, hosts };
}
