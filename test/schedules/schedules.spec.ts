import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import { SECOND_TUESDAYS, daysOf, idsOf, scheduledYear } from './scheduled-year.js';

const server = useSharedServer();

async function emptySeason(season = {}, details = {}) {
  const club = await foundClub(server, details);
  const path = `/v1/seasons/${await club.addSeason(season)}`;
  return {
    club,
    path,
    schedule: (terms = {}) =>
      club.api.try.post(`${path}/schedules`, { ...SECOND_TUESDAYS, ...terms }),
    nights: () => club.api.all(`${path}/nights`),
  };
}

const upTo = (count: number) => [...Array(count).keys()].join();

describe('a schedule', () => {
  test('of second Tuesdays starts at seven all year, through both changes of the clocks', async () => {
    const { nights } = await scheduledYear(server);
    expect(nights.map(({ startsAt }) => startsAt)).toEqual([
      '2027-01-12T19:00:00-06:00',
      '2027-02-09T19:00:00-06:00',
      '2027-03-09T19:00:00-06:00',
      '2027-04-13T19:00:00-05:00',
      '2027-05-11T19:00:00-05:00',
      '2027-06-08T19:00:00-05:00',
      '2027-07-13T19:00:00-05:00',
      '2027-08-10T19:00:00-05:00',
      '2027-09-14T19:00:00-05:00',
      '2027-10-12T19:00:00-05:00',
      '2027-11-09T19:00:00-06:00',
      '2027-12-14T19:00:00-06:00',
    ]);
  });

  test.each([
    ['Australia/Lord_Howe', '2027-01-12T08:00:00Z', '+11:00', '+10:30'],
    ['Europe/London', '2027-01-12T19:00', '+00:00', '+01:00'],
    ['Asia/Kathmandu', '2027-01-12T07:15:00-06:00', '+05:45', '+05:45'],
    ['UTC', '2027-01-12T19:00', '+00:00', '+00:00'],
  ])("keeps the club's wall clock in %s", async (timeZone, firstAt, january, july) => {
    const { schedule } = await emptySeason({}, { timeZone });
    const { nights } = (await schedule({ firstAt })).body;
    expect([nights[0].startsAt, nights[6].startsAt]).toEqual([
      `2027-01-12T19:00:00${january}`,
      `2027-07-13T19:00:00${july}`,
    ]);
  });

  test('lets the hosts take turns, and gives each night its length and place', async () => {
    const { nights, turnsOf } = await scheduledYear(server, { minutes: 150, location: 'The hall' });
    expect(turnsOf(nights)).toBe('ABCABCABCABC');
    expect(nights[3]).toMatchObject({
      status: 'scheduled',
      endsAt: '2027-04-13T21:30:00-05:00',
      location: 'The hall',
    });
  });

  test('can be read and listed by a member, and its nights lead back to it', async () => {
    const { club, path, seasonId, nights, players } = await scheduledYear(server);
    const member = await club.key('member');
    const schedule = {
      id: nights[0].scheduleId,
      seasonId,
      firstAt: '2027-01-12T19:00:00-06:00',
      rrule: SECOND_TUESDAYS.rrule,
      hosts: players.slice(0, 3),
      minutes: null,
      location: null,
      endsOn: '2027-12-31',
    };
    expect(await member.get(path)).toEqual({ ...schedule, nights });
    expect(await member.all(`/v1/seasons/${seasonId}/schedules`)).toEqual([schedule]);
  });

  test.each([
    ['FREQ=WEEKLY;INTERVAL=2;COUNT=3', '01-12 01-26 02-09'],
    ['rrule:freq=weekly;count=2;', '01-12 01-19'],
    ['FREQ=MONTHLY;BYDAY=1TU;COUNT=2', '02-02 03-02'],
    ['FREQ=MONTHLY;BYDAY=-1FR;BYMONTH=1,12', '01-29 12-31'],
    ['FREQ=MONTHLY;BYDAY=5TU', '03-30 06-29 08-31 11-30'],
    ['FREQ=MONTHLY;BYMONTHDAY=31;COUNT=3', '01-31 03-31 05-31'],
    ['FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;COUNT=2', '01-29 02-26'],
    ['FREQ=MONTHLY;BYDAY=TU;BYSETPOS=2,4;COUNT=3', '01-12 01-26 02-09'],
    ['FREQ=WEEKLY;UNTIL=20270126', '01-12 01-19 01-26'],
    ['FREQ=WEEKLY;UNTIL=20270126T190000', '01-12 01-19 01-26'],
    ['FREQ=WEEKLY;UNTIL=20270126T235959Z', '01-12 01-19'],
  ])('of %s falls on %s', async (rrule, days) => {
    const { schedule } = await emptySeason();
    expect(daysOf((await schedule({ rrule })).body.nights).join(' ')).toBe(days);
  });

  test("runs through the evening of its last day by the club's clock, and no further", async () => {
    const { schedule } = await emptySeason({ endsOn: '2027-01-14' });
    const late = await schedule({ firstAt: '2027-01-12T23:30', rrule: 'FREQ=DAILY' });
    const midnight = await schedule({ firstAt: '2027-01-12T00:00', rrule: 'FREQ=DAILY' });
    const short = await schedule({ rrule: 'FREQ=DAILY', endsOn: '2027-01-13' });
    expect(daysOf(late.body.nights)).toEqual(['01-12', '01-13', '01-14']);
    expect(daysOf(midnight.body.nights)).toEqual(['01-12', '01-13', '01-14']);
    expect(daysOf(short.body.nights)).toEqual(['01-12', '01-13']);
  });

  test('has at most 400 nights', async () => {
    const { schedule } = await emptySeason({ endsOn: '2199-12-31' });
    expect((await schedule({ rrule: 'FREQ=DAILY;COUNT=400' })).body.nights).toHaveLength(400);
    const { detail } = await expectInvalid(schedule({ rrule: 'FREQ=DAILY;COUNT=401' }), '/rrule');
    expect(detail).toContain('1 to 400');
  });
});

describe('a schedule that is sent twice', () => {
  test('with its id fills the year once, even if it has been changed since', async () => {
    const { club, schedule, nights } = await emptySeason();
    const id = randomUUID();
    const answers = await Promise.all([schedule({ id }), schedule({ id })]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);

    await club.api.patch(`/v1/schedules/${id}`, { endsOn: '2027-03-31' });
    expect(await schedule({ id })).toMatchObject({ status: 200, body: { endsOn: '2027-03-31' } });
    expect(await nights()).toHaveLength(12);
    await expectProblem(schedule({ id, rrule: 'FREQ=WEEKLY' }), 409, 'id-taken');
  });

  test('without an id is recognised while it stands', async () => {
    const { schedule, nights } = await emptySeason();
    const answers = await Promise.all([schedule(), schedule()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
    expect(idsOf(await nights())).toEqual(idsOf(answers[1].body.nights));
  });
});

describe('a schedule is refused, and makes no night,', () => {
  test.each([
    ['FREQ=SECONDLY', 'FREQ must be'],
    ['FREQ=MINUTELY;BYMONTH=2;BYMONTHDAY=30', 'FREQ must be'],
    ['FREQ=HOURLY', '1 to 400'],
    ['FREQ=DAILY', '1 to 400'],
    [`FREQ=DAILY;BYHOUR=${upTo(24)};BYMINUTE=${upTo(60)}`, '1 to 400'],
    [`FREQ=YEARLY;BYDAY=MO,TU;BYHOUR=${upTo(24)};BYMINUTE=${upTo(60)}`, '1 to 400'],
    ['FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30', 'Gives no night'],
    ['FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', '1 to 400'],
    ['FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30', '1 to 400'],
    ['FREQ=MONTHLY;BYDAY=TU;BYSETPOS=6', '1 to 400'],
    ['FREQ=DAILY;BYDAY=TU;BYSETPOS=2', '1 to 400'],
    ['FREQ=YEARLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=366', '1 to 400'],
    ['FREQ=DAILY;INTERVAL=7;BYDAY=WE', '1 to 400'],
    ['FREQ=WEEKLY;UNTIL=20200101', 'Gives no night'],
    ['FREQ=WEEKLY;UNTIL=20270231', 'not in the calendar'],
    ['FREQ=WEEKLY;COUNT=2;UNTIL=20270601', 'not both'],
    ['FREQ=WEEKLY;COUNT=0', 'COUNT must be'],
    ['FREQ=WEEKLY;INTERVAL=0', 'INTERVAL must be'],
    ['FREQ=WEEKLY;FREQ=DAILY', 'FREQ twice'],
    ['FREQ=MONTHLY;BYMONTH=13', 'BYMONTH must be'],
    ['FREQ=MONTHLY;BYDAY=TUE', 'BYDAY must be'],
    ['FREQ=MONTHLY;BYDAY=TU;BYSETPOS=0', 'BYSETPOS must be'],
    ['FREQ=MONTHLY;BYDAYS=2TU', 'no part called "BYDAYS"'],
    ['FREQ=WEEKLY;BYDAY=2TU', 'MONTHLY or YEARLY'],
    ['FREQ=WEEKLY\nRDATE:20270113T190000Z', 'control characters'],
    ['BYDAY=2TU', 'Needs a FREQ'],
    ['second Tuesday', 'no part called'],
  ])('for the rule %j, even in a season that runs for ages', async (rrule, cause) => {
    const { schedule, nights } = await emptySeason({ endsOn: '2199-12-31' });
    expect((await expectInvalid(schedule({ rrule }), '/rrule')).detail).toContain(cause);
    expect(await nights()).toEqual([]);
  });

  test("for dates outside the season, or another club's host", async () => {
    const { club, path, schedule, nights } = await emptySeason();
    await expectInvalid(schedule({ firstAt: '2026-01-13T19:00' }), '/firstAt');
    await expectInvalid(schedule({ firstAt: '2028-01-11T19:00' }), '/firstAt');
    await expectInvalid(schedule({ endsOn: '2028-01-01' }), '/endsOn');
    const stranger = await (await foundClub(server)).addPlayer();
    await expectProblem(schedule({ hosts: [stranger] }), 404, 'not-found');
    expect(await nights()).toEqual([]);
    expect(await club.api.all(`${path}/schedules`)).toEqual([]);
  });
});
