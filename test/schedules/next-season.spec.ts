import { describe, expect, test } from '@jest/globals';
import { nextName, nextSpan } from '../../src/schedules/next-season.js';
import { useSharedServer } from '../support/server.js';
import { daysOf, idsOf, scheduledYear } from './scheduled-year.js';

const server = useSharedServer();

test.each([
  ['2027', '2027-01-01', '2027-12-31', '2028', '2028-01-01', '2028-12-31'],
  ['Winter 2026/27', '2026-09-01', '2027-05-31', 'Winter 2027/28', '2027-09-01', '2028-05-31'],
  ['League', '2027-01-01', '2027-03-31', 'League, from 2027-04-01', '2027-04-01', '2027-06-30'],
])('%s, from %s to %s, is followed by %s', (name, startsOn, endsOn, ...expected) => {
  const next = nextSpan({ startsOn, endsOn }, {});
  expect([nextName(name, { startsOn, endsOn }, next), next.startsOn, next.endsOn]).toEqual(
    expected,
  );
});

describe('the next season', () => {
  test('has every setting of the last, and is made once', async () => {
    const { api, seasonId } = await scheduledYear(server);
    const last = await api.patch(`/v1/seasons/${seasonId}`, {
      ranking: { minNights: 3 },
      buyIn: 500,
      prizes: [{ name: 'Most wins', by: 'most-wins', share: 1 }],
      onePrizeEach: true,
      potFrom: 'paid',
      kitty: { percent: 10 },
      roundTo: 100,
      reminders: [48],
    });
    const made = await api.try.post(`/v1/seasons/${seasonId}/next`);
    expect(made.status).toBe(201);
    expect(made.body).toEqual({
      ...last,
      id: made.body.id,
      previousId: seasonId,
      name: '2028',
      startsOn: '2028-01-01',
      endsOn: '2028-12-31',
    });
    expect(await api.try.post(`/v1/seasons/${seasonId}/next`)).toMatchObject({
      status: 200,
      body: made.body,
    });
  });

  test("keeps the beat and the hosts' turns, and leaves behind a schedule that was ended", async () => {
    const rrule = 'FREQ=WEEKLY;INTERVAL=2;UNTIL=20271231';
    const { api, seasonId, nights, turnsOf } = await scheduledYear(server, { rrule });
    await api.post(`/v1/seasons/${seasonId}/schedules`, {
      firstAt: '2027-01-15T19:00',
      rrule,
      endsOn: '2027-03-31',
    });
    const { id, warnings } = await api.post(`/v1/seasons/${seasonId}/next`);
    const both = [nights.at(-1), ...(await api.all(`/v1/seasons/${id}/nights`)).slice(0, 3)];
    expect([daysOf(both), turnsOf(both)]).toEqual([['12-28', '01-11', '01-25', '02-08'], 'BCAB']);
    expect(warnings).toMatchObject([{ code: 'schedule-not-carried' }]);
  });
});

test('a dry run gives the nights as they would be, and stores nothing', async () => {
  const { api, club, path, seasonId, nights } = await scheduledYear(server, {
    rrule: 'FREQ=WEEKLY',
  });
  const events = () => server.prisma.event.count({ where: { streamId: club.id } });
  const before = await events();
  const extra = { firstAt: '2027-01-15T19:00', rrule: 'FREQ=MONTHLY;COUNT=2' };
  const tried = await api.try.post(`/v1/seasons/${seasonId}/schedules?dryRun=true`, extra);
  expect([tried.status, daysOf(tried.body.nights)]).toEqual([200, ['01-15', '02-15']]);

  const wednesdays = { firstAt: '2027-01-13T19:00' };
  const shifted = await api.patch(`${path}?dryRun=true`, wednesdays);
  expect([await api.all(`${club.path}/nights`), await events()]).toEqual([nights, before]);
  expect(await api.patch(path, wednesdays)).toEqual(shifted);
  expect([idsOf(shifted.nights), daysOf(shifted.nights)[0]]).toEqual([idsOf(nights), '01-13']);
  // One for each night, and one for the schedule.
  expect(await events()).toBe(before + nights.length + 1);
});
