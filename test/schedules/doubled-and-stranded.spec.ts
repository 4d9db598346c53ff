import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';
import { SECOND_TUESDAYS, idsOf, scheduledYear, stillOn } from './scheduled-year.js';

const server = useSharedServer();
const codesOf = ({ warnings = [] }) => warnings.map(({ code }) => code);
const NO_JULY = `${SECOND_TUESDAYS.rrule};BYMONTH=1,2,3,4,5,6,8,9,10,11,12`;

describe('a season has one next season', () => {
  test('however often it is asked for, under whatever ids', async () => {
    const { club, api, seasonId } = await scheduledYear(server);
    const next = `/v1/seasons/${seasonId}/next`;
    const [first, second] = [{ id: randomUUID() }, { id: randomUUID() }];
    const made = await api.post(next, first);
    await api.patch(`/v1/seasons/${made.id}`, { name: 'Leap year' });

    for (const body of [second, second, first, {}])
      expect(await api.try.post(next, body)).toMatchObject({ status: 200, body: { id: made.id } });
    await expectProblem(api.try.post(next, { name: 'Other' }), 409, 'next-season-exists');
    expect(await api.all(`${club.path}/nights`)).toHaveLength(24);
  });

  test('and a dry run warns of the dates that it would double, and makes nothing', async () => {
    const { club, api, seasonId } = await scheduledYear(server);
    await club.addNight(seasonId, { startsAt: '2028-01-11T18:00' });
    const { warnings } = await api.post(`/v1/seasons/${seasonId}/next?dryRun=true`);
    expect(warnings).toEqual([
      { code: 'date-doubled', detail: expect.stringMatching('Jan 11, 2028') },
    ]);
    expect(await api.all(`${club.path}/seasons`)).toHaveLength(1);
  });
});

describe('a write that doubles a date warns', () => {
  test('for a night that is added, moved or put back on, and only then', async () => {
    const { club, api, seasonId, nights, changeNight } = await scheduledYear(server);
    const add = (query: string) =>
      api.post(`/v1/seasons/${seasonId}/nights${query}`, { startsAt: '2027-01-12T23:30' });
    expect(codesOf(await add('?dryRun=true'))).toEqual(['date-doubled']);
    const move = { startsAt: nights[2].startsAt };
    const moved = await api.patch(`/v1/nights/${nights[1].id}?dryRun=true`, move);
    expect(codesOf(moved)).toEqual(['date-doubled']);
    expect(await api.all(`${club.path}/nights`)).toEqual(nights);

    await changeNight(0, { cancelled: true });
    expect(codesOf(await add(''))).toEqual([]);
    expect(codesOf(await changeNight(0, { cancelled: false }))).toEqual(['date-doubled']);
    expect(codesOf(await changeNight(0, { startsAt: '2027-01-12T18:00' }))).toEqual([]);
  });

  test('for a second schedule, which also brings back a cancelled July', async () => {
    const { api, seasonId, changeNight } = await scheduledYear(server);
    await changeNight(6, { cancelled: true });
    const again = await api.post(`/v1/seasons/${seasonId}/schedules?dryRun=true`, SECOND_TUESDAYS);
    expect(again.warnings).toEqual([
      { code: 'date-doubled', detail: expect.stringMatching(/Jan 12, 2027.* and 5 more/) },
      { code: 'date-cancelled', detail: expect.stringMatching('Jul 13, 2027') },
    ]);
  });

  test('for a season and its schedule that are lengthened into the next', async () => {
    const { api, seasonId, path } = await scheduledYear(server);
    await api.post(`/v1/seasons/${seasonId}/next`);
    const later = { endsOn: '2028-01-31' };
    expect(codesOf(await api.patch(`/v1/seasons/${seasonId}`, later))).toEqual(['seasons-overlap']);
    expect(codesOf(await api.patch(path, later))).toEqual(['date-doubled']);
    expect(codesOf(await api.patch(path, { from: '2027-01-01', minutes: 90 }))).toEqual([]);
  });
});

describe('shortening a season', () => {
  test('cancels the nights that it leaves out, and ends its schedules', async () => {
    const { club, api, seasonId, path, nights, change } = await scheduledYear(server);
    const extra = await club.addNight(seasonId, { startsAt: '2027-12-20T19:00' });
    const season = `/v1/seasons/${seasonId}`;
    const dates = { startsOn: '2027-02-01', endsOn: '2027-10-12' };
    const on = async () => idsOf(stillOn(await api.all(`${season}/nights`)));

    expect(codesOf(await api.patch(`${season}?dryRun=true`, dates))).toEqual(['nights-cancelled']);
    expect(await on()).toEqual([...idsOf(nights), extra]);
    await api.patch(season, dates);
    expect(await on()).toEqual(idsOf(nights.slice(1, 10)));
    expect((await api.get(path)).endsOn).toBe('2027-10-12');

    await api.patch(season, { endsOn: '2027-12-31' });
    expect(stillOn(await change({ endsOn: '2027-12-31' }))).toEqual(nights.slice(1));
  });

  test('leaves a night that was played, and says so', async () => {
    const { api, seasonId, nights, players } = await scheduledYear(server);
    await api.post(`/v1/nights/${nights[11].id}/start`, { players });
    const season = await api.patch(`/v1/seasons/${seasonId}`, { endsOn: '2027-11-30' });
    expect(codesOf(season)).toEqual(['nights-outside-season']);
    expect((await api.get(`/v1/nights/${nights[11].id}`)).status).toBe('playing');
  });
});

describe('deleting a season', () => {
  test('takes its nights, answers and keys, and the next season can be made afresh', async () => {
    const { club, api, seasonId, nights, players } = await scheduledYear(server);
    const id = randomUUID();
    const next = await api.post(`/v1/seasons/${seasonId}/next`, { id });
    const [night] = await api.all(`/v1/seasons/${next.id}/nights`);
    await api.put(`/v1/nights/${night.id}/rsvps/${players[0]}`, { answer: 'yes' });
    await api.post(`/v1/nights/${night.id}/start`, { players });
    const [{ key }] = (await api.post(`/v1/nights/${night.id}/table-keys`)).items;
    await api.delete(`/v1/nights/${night.id}/start`);

    expect((await api.try.delete(`/v1/seasons/${next.id}`)).status).toBe(204);
    for (const path of [
      `seasons/${next.id}`,
      `nights/${night.id}`,
      `schedules/${night.scheduleId}`,
    ])
      await expectProblem(api.try.get(`/v1/${path}`), 404, 'not-found');
    await expectProblem(api.try.get(`/v1/seasons/${next.id}/nights`), 404, 'not-found');
    await expectProblem(api.try.get(`/v1/nights/${night.id}/attendance`), 404, 'not-found');
    await expectProblem(api.try.delete(`/v1/seasons/${next.id}`), 404, 'not-found');
    expect((await api.withKey(key).try.get('/v1/me')).status).toBe(401);
    expect(await server.prisma.event.count({ where: { streamId: night.id } })).toBe(0);
    expect(await api.all(`${club.path}/nights`)).toEqual(nights);
    await expectProblem(api.try.post(`/v1/seasons/${seasonId}/next`, { id }), 409, 'id-taken');
    expect((await api.try.post(`/v1/seasons/${seasonId}/next`)).status).toBe(201);
  });

  test('between two others joins those', async () => {
    const { api, seasonId } = await scheduledYear(server);
    const second = await api.post(`/v1/seasons/${seasonId}/next`);
    const third = await api.post(`/v1/seasons/${second.id}/next`);
    await api.delete(`/v1/seasons/${second.id}`);
    expect((await api.get(`/v1/seasons/${third.id}`)).previousId).toBe(seasonId);
  });

  test.each(['start', 'payment', 'kitty'])('is refused after a %s', async (use) => {
    const { api, seasonId, nights, players } = await scheduledYear(server);
    const [season, night] = [`/v1/seasons/${seasonId}`, `/v1/nights/${nights[0].id}`];
    await api.patch(season, { buyIn: 500 });
    if (use === 'start') await api.post(`${night}/start`, { players });
    if (use === 'payment') await api.put(`${night}/payments/${players[0]}`);
    if (use === 'kitty') await api.post(`${season}/kitty-entries`, { amount: 100, note: 'Raffle' });
    await expectProblem(api.try.delete(season), 409, 'season-in-use');
    expect(await api.all(`${season}/nights`)).toHaveLength(12);
  });
});

describe('swapping hosts', () => {
  async function twelveHosts() {
    const club = await foundClub(server);
    const hosts = await club.addPlayers(12);
    const season = `/v1/seasons/${await club.addSeason()}`;
    const { id, nights } = await club.api.post(`${season}/schedules`, {
      ...SECOND_TUESDAYS,
      hosts,
    });
    const letters = (some) =>
      stillOn(some)
        .map(({ hostId }) => 'ABCDEFGHIJKL'[hosts.indexOf(hostId)])
        .join('');
    const setRule = async (rrule: string) =>
      letters((await club.api.patch(`/v1/schedules/${id}`, { from: '2027-01-01', rrule })).nights);
    return { api: club.api, season, nights, letters, setRule };
  }

  test('exchanges hosts and their places, once for a repeat', async () => {
    const { api, nights, players, changeNight } = await scheduledYear(server);
    await changeNight(0, { location: 'The cabin' });
    const swap = { id: randomUUID(), nightId: nights[1].id };
    for (let times = 0; times < 2; times++) {
      expect(await api.post(`/v1/nights/${nights[0].id}/host-swap`, swap)).toMatchObject({
        hostId: players[1],
        location: null,
        other: { hostId: players[0], location: 'The cabin' },
      });
    }
  });

  test('changes neither night if one cannot', async () => {
    const { api, nights, players, changeNight } = await scheduledYear(server);
    const stranger = (await scheduledYear(server)).nights[0];
    await changeNight(1, { cancelled: true });
    await api.post(`/v1/nights/${nights[2].id}/start`, { players });
    const swap = ({ id }) => api.try.post(`/v1/nights/${nights[0].id}/host-swap`, { nightId: id });
    await expectInvalid(swap(nights[0]), '/nightId');
    await expectProblem(swap(nights[1]), 409, 'night-cancelled');
    await expectProblem(swap(nights[2]), 409, 'already-started');
    await expectProblem(swap(stranger), 404, 'not-found');
    expect(await api.get(`/v1/nights/${nights[0].id}`)).toEqual(nights[0]);
  });

  test.each([
    [2, 9, 'ABJDEFGHCIK', 'L'],
    [8, 9, 'ABCDEFGJIHK', 'L'],
    [2, 6, 'ABGDEFCHIJK', 'L'],
    [6, 9, 'ABCDEFJHGIK', 'L'],
    [2, 11, 'ABLDEFGHIJC', 'K'],
  ])(
    'of nights %i and %i, then July off, has nobody host twice',
    async (one, other, turns, next) => {
      const { api, season, nights, letters, setRule } = await twelveHosts();
      await api.post(`/v1/nights/${nights[one].id}/host-swap`, { nightId: nights[other].id });
      const swapped = letters(await api.all(`${season}/nights`));
      expect(await setRule(NO_JULY)).toBe(turns);
      const following = await api.post(`${season}/next`);
      expect(letters(await api.all(`/v1/seasons/${following.id}/nights`))[0]).toBe(next);
      expect(await setRule(SECOND_TUESDAYS.rrule)).toBe(swapped);
    },
  );
});
