import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { endOfDay, startOfDay } from '../../src/platform/time/times.js';
import { occurrences } from '../../src/schedules/recurrence.js';
import { firstPlan, replan } from '../../src/schedules/replan.js';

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
