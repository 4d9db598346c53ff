import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { daysOf, idsOf, scheduledYear } from '../schedules/scheduled-year.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { seatedNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const YEAR = { name: '2027', startsOn: '2027-01-01', endsOn: '2027-12-31' };
const MOST_WINS = { name: 'Most wins', by: 'most-wins', share: 25 };

describe('a season', () => {
  test('is of Bunko and free unless it says otherwise, and is made once', async () => {
    const { api, path, id: clubId } = await foundClub(server);
    const id = randomUUID();
    const season = { ...YEAR, id, clubId, game: 'bunko', rules: {}, ranking: {} };
    const free = { buyIn: 0, potFrom: 'played', absentMembersPay: false, kitty: null, roundTo: 1 };
    const body = {
      ...season,
      ...free,
      prizes: [],
      onePrizeEach: false,
      oneDrawEach: false,
      reminders: [],
      tracksPayments: false,
      hostsRunNights: true,
      membersKeepScore: true,
      previousId: null,
      nextId: null,
    };
    for (const status of [201, 200])
      expect(await api.try.post(`${path}/seasons`, { ...YEAR, id })).toMatchObject({
        status,
        body,
      });
    expect(await api.all(`${path}/seasons`)).toEqual([body]);
  });

  test.each([
    [{ endsOn: '2026-12-31' }, '/endsOn'],
    [{ startsOn: '2027-02-30' }, '/startsOn'],
    [{ game: 'bridge' }, '/game'],
    [{ buyIn: 6.5 }, '/buyIn'],
    [{ rules: { jokers: true } }, '/rules/jokers'],
    [{ ranking: { rankBy: ['wins', 'skunks'] } }, '/ranking/rankBy/1'],
    [{ prizes: [{ ...MOST_WINS, share: 0 }] }, '/prizes/0/share'],
    [{ game: 'tablero', prizes: [{ ...MOST_WINS, by: 'most-bunkos' }] }, '/prizes/0/by'],
  ])('is refused for %j, whether it is made or changed', async (fault, pointer) => {
    const club = await foundClub(server);
    const path = `/v1/seasons/${await club.addSeason()}`;
    const before = await club.api.get(path);
    await expectInvalid(club.api.try.post(`${club.path}/seasons`, { ...YEAR, ...fault }), pointer);
    await expectInvalid(club.api.try.patch(path, fault), pointer);
    expect(await club.api.all(`${club.path}/seasons`)).toEqual([before]);
  });

  test('can change its game only until it has a night', async () => {
    const club = await foundClub(server);
    const id = await club.addSeason({ buyIn: 600 });
    const path = `/v1/seasons/${id}`;
    expect(await club.api.patch(path, { game: 'tablero' })).toMatchObject({
      game: 'tablero',
      buyIn: 600,
    });
    await club.addNight(id);
    await expectProblem(club.api.try.patch(path, { game: 'bunko' }), 409, 'season-in-use');
  });

  test('shows the public neither money nor places', async () => {
    const club = await foundClub(server, { public: true });
    const id = await club.addSeason({ buyIn: 600, prizes: [MOST_WINS] });
    await club.addNight(id, { location: '12 Maple Street' });
    for (const path of [`/v1/seasons/${id}`, `/v1/seasons/${id}/nights`, `${club.path}/nights`]) {
      const secrets = /buyIn|prizes|Maple/;
      expect(JSON.stringify(await club.api.get(path))).toMatch(secrets);
      expect(JSON.stringify(await club.api.withKey(null).get(path))).not.toMatch(secrets);
    }
  });
});

describe('a single night', () => {
  async function oneNight(night = {}, season = {}) {
    const club = await foundClub(server);
    const seasonId = await club.addSeason(season);
    const path = `/v1/nights/${await club.addNight(seasonId, night)}`;
    return { api: club.api, path, seasonId };
  }

  test.each([
    ['2027-01-12T19:00', '2027-01-12T19:00:00-06:00'],
    ['2027-07-13T19:00:00', '2027-07-13T19:00:00-05:00'],
    ['2027-01-13T01:00:00Z', '2027-01-12T19:00:00-06:00'],
    ['2027-03-14T02:30', '2027-03-14T03:30:00-05:00'],
  ])("given for %s is shown with the club's offset", async (given, startsAt) => {
    const { api, path } = await oneNight({ startsAt: given });
    expect(await api.get(path)).toMatchObject({ startsAt, status: 'scheduled', scheduleId: null });
  });

  test('keeps its length when it is moved, and cannot end before it starts', async () => {
    const { api, path } = await oneNight({ endsAt: '2027-01-12T22:00' });
    const moved = await api.patch(path, { startsAt: '2027-01-19T18:00' });
    expect(moved.endsAt).toBe('2027-01-19T21:00:00-06:00');
    await expectInvalid(api.try.patch(path, { endsAt: '2027-01-19T18:00' }), '/endsAt');
    await expectInvalid(api.try.patch(path, { startsAt: '2027-01-19' }), '/startsAt');
    await expectProblem(api.try.patch(path, { hostId: randomUUID() }), 404, 'not-found');
    expect(await api.get(path)).toEqual(moved);
  });

  test("lays its rules and money over its season's, until they are taken off again", async () => {
    const { api, path } = await oneNight(
      { rules: { quarters: 1 }, buyIn: 1000, prizes: [] },
      { rules: { quarters: 2, targets: [1, 2] }, buyIn: 600, prizes: [MOST_WINS] },
    );
    expect(await api.get(path)).toMatchObject({
      rules: { quarters: 1, targets: [1, 2] },
      buyIn: 1000,
      prizes: [],
    });
    expect(await api.patch(path, { rules: {}, buyIn: null, prizes: null })).toMatchObject({
      rules: { quarters: 2 },
      buyIn: 600,
      prizes: [MOST_WINS],
    });
  });

  test('that has started keeps its rules and cannot be cancelled, but can go uncounted', async () => {
    const { api, path, seasonId, read } = await seatedNight(server, { people: 4 });
    const { rules } = await read();
    await expectProblem(api.try.patch(path, { cancelled: true }), 409, 'already-started');
    await expectProblem(api.try.patch(path, { rules: { quarters: 1 } }), 409, 'already-started');
    await api.patch(`/v1/seasons/${seasonId}`, { rules: { quarters: 1 } });
    expect(await api.patch(path, { counted: false })).toMatchObject({ counted: false, rules });
  });

  test('of a schedule is moved, cancelled or given another host without touching the rest', async () => {
    const { api, path, nights, players, changeNight } = await scheduledYear(server);
    await changeNight(0, { startsAt: '2027-01-13T19:00' });
    await changeNight(1, { cancelled: true });
    await changeNight(2, { hostId: players[3] });
    expect((await api.get(path)).nights).toEqual([
      { ...nights[0], startsAt: '2027-01-13T19:00:00-06:00' },
      { ...nights[1], status: 'cancelled' },
      { ...nights[2], hostId: players[3] },
      ...nights.slice(3),
    ]);
  });
});

describe('a list of nights', () => {
  test("can be narrowed by status, and by days on the club's clock", async () => {
    const { api, seasonId, nights, players, changeNight } = await scheduledYear(server);
    for (const { id } of nights.slice(0, 2)) await api.post(`/v1/nights/${id}/start`, { players });
    await api.post(`/v1/nights/${nights[0].id}/finish`);
    await changeNight(2, { cancelled: true });

    const path = `/v1/seasons/${seasonId}/nights`;
    const days = async (query: string) => daysOf(await api.all(`${path}?${query}`));
    expect(await days('status=finished')).toEqual(['01-12']);
    expect(await days('status=playing')).toEqual(['02-09']);
    expect(await days('status=cancelled')).toEqual(['03-09']);
    expect(await days('status=scheduled&to=2027-05-11')).toEqual(['04-13', '05-11']);
    expect(await days('from=2027-11-10')).toEqual(['12-14']);
    await expectInvalid(api.try.get(`${path}?from=tomorrow`), '/from');
    await expectInvalid(api.try.get(`${path}?status=over`), '/status');
  });

  test('of the whole club gives a member the next date, whatever its season', async () => {
    const club = await foundClub(server);
    const [bunko, tablero] = [await club.addSeason(), await club.addSeason({ game: 'tablero' })];
    await club.addNight(bunko, { startsAt: '2001-01-09T19:00' });
    const off = await club.addNight(bunko, { startsAt: '2100-01-05T19:00' });
    const later = await club.addNight(bunko, { startsAt: '2100-03-02T19:00' });
    const next = await club.addNight(tablero, { startsAt: '2100-02-02T19:00' });
    await club.api.patch(`/v1/nights/${off}`, { cancelled: true });

    const member = await club.key('member');
    const path = `${club.path}/nights?from=today&status=scheduled&limit=1`;
    const { items, nextCursor } = await member.get(path);
    expect(idsOf(items)).toEqual([next]);
    expect(idsOf((await member.get(`${path}&cursor=${nextCursor}`)).items)).toEqual([later]);
  });
});
