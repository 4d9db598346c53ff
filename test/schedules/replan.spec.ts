import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { endOfDay, readTime, startOfDay } from '../../src/platform/time/times.js';
import { occurrences } from '../../src/schedules/recurrence.js';
import { firstDayChanged, firstPlan, replan } from '../../src/schedules/replan.js';

const zone = 'America/Chicago';
const rule = fc.constantFrom(
  'FREQ=MONTHLY;BYDAY=2TU',
  'FREQ=MONTHLY;BYDAY=1MO,3MO',
  'FREQ=MONTHLY;BYDAY=-1FR',
  'FREQ=WEEKLY;BYDAY=SU',
  'FREQ=WEEKLY;INTERVAL=2;BYDAY=TH',
);
const dayIn = (months: string[]) =>
  fc
    .tuple(fc.constantFrom(...months), fc.integer({ min: 10, max: 28 }))
    .map(([m, d]) => `2027-${m}-${d}`);

const stored = (nights) =>
  nights.map((night) => ({ ...night, id: night.id ?? `made for ${night.slotAt.toISOString()}` }));

const story = fc.record({
  oldRule: rule,
  rrule: rule,
  from: dayIn(['01', '02', '03']),
  endsOn: dayIn(['05', '06', '07']),
  marks: fc.array(fc.constantFrom('played', 'cancelled', 'start', 'host', null), { maxLength: 20 }),
});

function tell({ oldRule, rrule, from, endsOn, marks }) {
  const terms = {
    zone,
    firstAt: new Date('2027-01-05T01:00:00Z'),
    rrule: oldRule,
    endsOn: '2027-06-15',
    hosts: ['Ana', 'Bea', 'Cleo'],
    minutes: 180,
    location: null,
  };
  const before = stored(firstPlan(terms)).map((night, index) => {
    const mark = marks[index];
    if (!mark) return night;
    if (mark === 'played') return { ...night, played: true };
    return { ...night, byHand: [mark], cancelled: mark === 'cancelled' };
  });
  const changes = { rrule, endsOn };
  const after = stored(replan(before, terms, changes, from));
  return { before, after, changes, terms: { ...terms, ...changes } };
}

const always = (check) => fc.assert(fc.property(story, check), { seed: 2027, numRuns: 60 });

test('whatever the change, no night is lost and what was played or set by hand stays', () =>
  always((given) => {
    const { before, after } = tell(given);
    for (const was of before) {
      const now = after.find(({ id }) => id === was.id);
      expect(now).toBeDefined();
      if (was.played || was.slotAt < startOfDay(given.from, zone)) expect(now).toEqual(was);
      if (was.cancelled) expect(now.cancelled).toBe(true);
      if (was.byHand.includes('start')) expect(now.startsAt).toEqual(was.startsAt);
      if (was.byHand.includes('host')) expect(now.hostId).toBe(was.hostId);
    }
  }));

test("left to itself, a changed schedule has exactly the new rule's nights, hosted in turn", () =>
  always((given) => {
    const { after, terms } = tell({ ...given, marks: [] });
    const from = startOfDay(given.from, zone);
    const on = after.filter(({ cancelled }) => !cancelled);
    expect(on.map(({ startsAt }) => startsAt).filter((start) => start >= from)).toEqual(
      occurrences(terms, from, endOfDay(given.endsOn, zone)),
    );
    expect(on.map(({ hostId }) => hostId)).toEqual(on.map((_, turn) => terms.hosts[turn % 3]));
  }));

test('making the same change again changes nothing', () =>
  always((given) => {
    const { after, terms, changes } = tell(given);
    expect(replan(after, terms, changes, given.from)).toEqual(after);
  }));

describe('a small shift of the first night', () => {
  const now = new Date('2026-12-01T00:00:00Z');
  const at = (day: string) => readTime(`2027-${day}T19:00`, zone);

  test.each([
    ['FREQ=WEEKLY', '01-12', '01-13', 1],
    ['FREQ=WEEKLY', '01-12', '01-11', -1],
    ['FREQ=WEEKLY', '01-10', '01-11', 1],
    ['FREQ=WEEKLY', '01-11', '01-09', -2],
    ['FREQ=WEEKLY', '01-12', '01-16', 4],
    ['FREQ=WEEKLY;INTERVAL=2', '01-29', '02-03', 5],
    ['FREQ=MONTHLY', '01-12', '01-14', 2],
  ])('%s from %s to %s carries each night with its host', (rrule, was, is, days) => {
    const hosts = ['Ana', 'Bea', 'Cleo'];
    const terms = { zone, firstAt: at(was), rrule, endsOn: '2027-06-30', hosts };
    const before = stored(firstPlan({ ...terms, minutes: null, location: null }));
    const from = firstDayChanged(before, terms, at(is), now);
    const after = replan(before, terms, { firstAt: at(is) }, from);

    const on = after.filter(({ cancelled }) => !cancelled);
    expect(on.map(({ startsAt }) => startsAt)).toEqual(
      occurrences({ ...terms, firstAt: at(is) }, at('01-01'), endOfDay('2027-06-30', zone)),
    );
    expect(on.map(({ hostId }) => hostId)).toEqual(on.map((_, turn) => hosts[turn % 3]));
    for (const night of before.slice(0, -1)) {
      const { startsAt } = after.find(({ id }) => id === night.id);
      expect(Math.round((+startsAt - +night.startsAt) / 86_400_000)).toBe(days);
    }
  });

  test('carries a monthly night over the end of its month', () => {
    const terms = { zone, firstAt: at('01-28'), rrule: 'FREQ=MONTHLY', endsOn: '2027-06-15' };
    const before = stored(firstPlan({ ...terms, hosts: [], minutes: null, location: null }));
    const from = firstDayChanged(before, terms, at('02-01'), now);
    const after = replan(before, { ...terms, hosts: [] }, { firstAt: at('02-01') }, from);
    expect(after.map(({ id, startsAt }) => [id, startsAt])).toEqual(
      before.map(({ id }, month) => [id, at(`0${month + 2}-01`)]),
    );
  });
});
