import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import { daysOf, idsOf, readCalendar, scheduledYear, stillOn } from './scheduled-year.js';

const server = useSharedServer();

const THIRD_THURSDAYS = 'FREQ=MONTHLY;BYDAY=3TH';
const from = '2027-09-01';

describe('a new rule', () => {
  test('moves the nights from its date on, with their hosts and RSVPs', async () => {
    const { api, nights, players, change, turnsOf } = await scheduledYear(server, { minutes: 120 });
    const rsvp = `/v1/nights/${nights[9].id}/rsvps/${players[3]}`;
    await api.put(rsvp, { answer: 'yes' });

    const after = await change({ from, rrule: THIRD_THURSDAYS });
    expect(after.slice(0, 8)).toEqual(nights.slice(0, 8));
    expect(daysOf(after.slice(8))).toEqual(['09-16', '10-21', '11-18', '12-16']);
    expect(after[10].endsAt).toBe('2027-11-18T21:00:00-06:00');
    expect(idsOf(after)).toEqual(idsOf(nights));
    expect(turnsOf(after)).toBe('ABCABCABCABC');
    expect((await api.get(rsvp)).answer).toBe('yes');
  });

  test('keeps each night in its month, even when another date is nearer', async () => {
    const { nights, change } = await scheduledYear(server, { rrule: 'FREQ=MONTHLY;BYDAY=1FR' });
    const after = await change({ from, rrule: 'FREQ=MONTHLY;BYDAY=-1MO' });
    expect(daysOf(after.slice(7))).toEqual(['09-27', '10-25', '11-29', '12-27']);
    expect(idsOf(after)).toEqual(idsOf(nights));
  });

  test('keeps a weekly night in its week, even across the end of a month', async () => {
    const { nights, change } = await scheduledYear(server, { rrule: 'FREQ=WEEKLY' });
    const after = await change({ from: '2027-11-29', rrule: 'FREQ=WEEKLY;BYDAY=TH' });
    expect(daysOf(after.slice(-6))).toEqual(['11-23', '12-02', '12-09', '12-16', '12-23', '12-30']);
    expect(idsOf(after)).toEqual(idsOf(nights));
  });

  test('with more nights adds them, and the hosts go on taking turns', async () => {
    const { nights, change, turnsOf } = await scheduledYear(server, { location: 'The hall' });
    const after = await change({ from: '2027-11-01', rrule: 'FREQ=MONTHLY;BYDAY=2TU,4TU' });
    expect(daysOf(after.slice(10))).toEqual(['11-09', '11-23', '12-14', '12-28']);
    expect(idsOf([after[10], after[12]])).toEqual(idsOf(nights.slice(10)));
    expect(after[11].location).toBe('The hall');
    expect(turnsOf(after)).toBe('ABCABCABCABCAB');
  });

  test('with fewer nights cancels the rest, and the old rule brings them back', async () => {
    const { nights, change, turnsOf } = await scheduledYear(server);
    const fewer = await change({ from, rrule: 'FREQ=MONTHLY;INTERVAL=2;BYDAY=2TU' });
    expect(idsOf(fewer)).toEqual(idsOf(nights));
    expect(daysOf(stillOn(fewer).slice(7))).toEqual(['08-10', '09-14', '11-09']);
    expect(turnsOf(stillOn(fewer))).toBe('ABCABCABCA');
    expect(await change({ from, rrule: 'FREQ=MONTHLY;BYDAY=2TU' })).toEqual(nights);
  });

  test('stops where the season now ends', async () => {
    const { api, seasonId, change } = await scheduledYear(server);
    await api.patch(`/v1/seasons/${seasonId}`, { endsOn: '2027-10-31' });
    const after = await change({ from, rrule: THIRD_THURSDAYS });
    expect(daysOf(stillOn(after).slice(8))).toEqual(['09-16', '10-21']);
  });

  test('that never fires, or would pass 400 nights, is refused and changes nothing', async () => {
    const { api, path, seasonId, nights } = await scheduledYear(server);
    await api.patch(`/v1/seasons/${seasonId}`, { endsOn: '2029-12-31' });
    await expectInvalid(api.try.patch(path, { from, rrule: 'FREQ=YEARLY;BYMONTH=2' }), '/rrule');
    await expectInvalid(
      api.try.patch(path, { from, rrule: 'FREQ=DAILY', endsOn: '2028-09-30' }),
      '/rrule',
    );
    expect(await api.get(path)).toMatchObject({ rrule: 'FREQ=MONTHLY;BYDAY=2TU', nights });
  });
});

describe('a change', () => {
  test('of the first night sets the time of day from that night on', async () => {
    const { nights, change } = await scheduledYear(server);
    const after = await change({ firstAt: '2027-10-12T18:30' });
    expect(after.slice(8, 11).map(({ startsAt }) => startsAt)).toEqual([
      '2027-09-14T19:00:00-05:00',
      '2027-10-12T18:30:00-05:00',
      '2027-11-09T18:30:00-06:00',
    ]);
    expect(idsOf(after)).toEqual(idsOf(nights));
  });

  test('of hosts begins with the first of them, and outlasts a later change of rule', async () => {
    const { players, change, turnsOf } = await scheduledYear(server);
    const hosts = [players[3], players[0], players[1]];
    expect(turnsOf(await change({ from, hosts }))).toBe('ABCABCABDABD');
    const rrule = 'FREQ=MONTHLY;BYDAY=2TU,4TU';
    expect(turnsOf(await change({ from: '2027-11-01', rrule }))).toBe('ABCABCABDABDAB');
    expect(turnsOf(await change({ from: '2027-12-01', hosts: [] }))).toBe('ABCABCABDABD--');
  });

  test('of place leaves the dates that an earlier rule gave', async () => {
    const { change } = await scheduledYear(server);
    const before = await change({ from, rrule: THIRD_THURSDAYS });
    const after = await change({ from: '2027-02-01', location: 'The library', minutes: 60 });
    expect(daysOf(after)).toEqual(daysOf(before));
    expect(after.slice(0, 2)).toMatchObject([
      { location: null, endsAt: null },
      { location: 'The library', endsAt: '2027-02-09T20:00:00-06:00' },
    ]);
  });

  test('without a date applies from today', async () => {
    const club = await foundClub(server);
    const season = await club.addSeason({ startsOn: '2020-01-01', endsOn: '2120-12-31' });
    const { id } = await club.api.post(`/v1/seasons/${season}/schedules`, {
      firstAt: '2020-06-01T19:00',
      rrule: 'FREQ=YEARLY;INTERVAL=100',
    });
    const { nights } = await club.api.patch(`/v1/schedules/${id}`, { location: 'The hall' });
    expect(nights.map(({ location }) => location)).toEqual([null, 'The hall']);
  });

  test('that is sent twice tells subscribers once', async () => {
    const { club, players, change } = await scheduledYear(server);
    const changes = { from, rrule: 'FREQ=WEEKLY;BYDAY=TH', hosts: players, endsOn: '2027-10-31' };
    const [first, second] = await Promise.all([change(changes), change(changes)]);
    const { text, entries } = await readCalendar(club);
    expect(second).toEqual(first);
    expect(await change(changes)).toEqual(first);
    expect((await readCalendar(club)).text).toBe(text);
    expect(Math.max(...Object.values(entries).map(({ sequence }) => sequence))).toBe(1);
  });

  test('never touches a night that has been played, nor plays its month again', async () => {
    const { api, nights, players, change } = await scheduledYear(server);
    await api.post(`/v1/nights/${nights[0].id}/start`, { players });
    const played = await api.get(`/v1/nights/${nights[0].id}`);

    const changed = await change({
      from: '2027-01-01',
      rrule: THIRD_THURSDAYS,
      hosts: [players[3]],
      minutes: 60,
      location: 'The library',
    });
    expect(changed[0]).toEqual(played);
    expect(daysOf(changed.slice(0, 2))).toEqual(['01-12', '02-18']);
    expect(stillOn(await change({ endsOn: '2027-01-01' }))).toEqual([played]);
  });

  test('leaves what was set on one night by hand, and changes the rest of that night', async () => {
    const { players, change, changeNight, turnsOf } = await scheduledYear(server);
    await changeNight(8, { startsAt: '2027-09-25T15:00' });
    await changeNight(9, { cancelled: true });
    await changeNight(10, { hostId: players[3], location: '4 Oak Lane' });
    await changeNight(11, { endsAt: '2027-12-14T23:00', counted: false });

    const after = await change({
      from,
      rrule: THIRD_THURSDAYS,
      hosts: [players[0]],
      minutes: 60,
      location: 'The library',
    });
    expect(after.slice(8)).toMatchObject([
      { startsAt: '2027-09-25T15:00:00-05:00', endsAt: '2027-09-25T16:00:00-05:00' },
      { status: 'cancelled' },
      { startsAt: '2027-11-18T19:00:00-06:00', location: '4 Oak Lane' },
      { endsAt: '2027-12-16T23:00:00-06:00', location: 'The library', counted: false },
    ]);
    expect(turnsOf(after.slice(8))).toBe('AADA');
  });
});

describe('ending a schedule', () => {
  test('cancels every night after its last day, and a later end puts them back on', async () => {
    const { nights, players, change, changeNight } = await scheduledYear(server);
    await changeNight(9, { hostId: players[3] });
    await changeNight(10, { startsAt: '2027-11-20T19:00' });
    await changeNight(11, { cancelled: true });
    const before = await change({});

    const ended = await change({ endsOn: '2027-09-14' });
    expect(idsOf(ended)).toEqual(idsOf(nights));
    expect(stillOn(ended)).toEqual(nights.slice(0, 9));
    expect(await change({ endsOn: '2027-12-31' })).toEqual(before);
  });

  test('spares a night that was brought forward to before the end', async () => {
    const { change, changeNight } = await scheduledYear(server);
    await changeNight(11, { startsAt: '2027-11-30T19:00' });
    expect(daysOf(stillOn(await change({ endsOn: '2027-11-30' }))).at(-1)).toBe('11-30');
  });

  test('leaves the organiser free to put one night back on', async () => {
    const { change, changeNight } = await scheduledYear(server);
    await change({ endsOn: '2027-09-30' });
    await changeNight(11, { cancelled: false });
    const after = await change({ from, rrule: THIRD_THURSDAYS });
    expect(daysOf(stillOn(after).slice(8))).toEqual(['09-16', '12-14']);
  });

  test('leaves nothing to change after the end', async () => {
    const { api, path, change } = await scheduledYear(server);
    await change({ endsOn: '2027-08-31' });
    await expectProblem(api.try.patch(path, { from, minutes: 60 }), 409, 'schedule-ended');
  });

  test('later than it was made to goes on with the next host', async () => {
    const { change, turnsOf } = await scheduledYear(server, { endsOn: '2027-04-30' });
    expect(turnsOf(await change({ endsOn: '2027-06-30' }))).toBe('ABCABC');
  });
});
