import { describe, expect, test } from '@jest/globals';
import { WallClocks } from '../../src/schedules/wall-clocks.js';
import { cardClub } from '../standings/card-club.js';
import { TestClock } from '../support/clock.js';
import { foundClub } from '../support/club.js';
import { useServer } from '../support/server.js';
import { idsOf, readCalendar, scheduledYear } from './scheduled-year.js';

const server = useServer({}, new TestClock('2027-03-01T20:00:00Z'));
const clocksOf = (nights) =>
  nights.map(({ startsAt, endsAt }) => [startsAt.slice(0, 16), endsAt.slice(0, 16)]);

test.each(['America/Los_Angeles', 'Pacific/Auckland'])(
  'in a move to %s, nights keep their time, and past ones their instant too',
  async (timeZone) => {
    const { club, api, path, change, changeNight } = await scheduledYear(server, { minutes: 180 });
    await changeNight(4, { startsAt: '2027-05-12T18:15' });
    const { nights } = await api.get(path);
    const { entries: before } = await readCalendar(club);
    await api.patch(club.path, { timeZone });

    const schedule = await api.get(path);
    expect(schedule.firstAt).toMatch('2027-01-12T19:00');
    expect(clocksOf(schedule.nights)).toEqual(clocksOf(nights));
    expect(schedule.nights[1].startsAt).toBe(nights[1].startsAt);
    const { entries } = await readCalendar(club);
    for (const { id, startsAt } of schedule.nights) {
      expect(entries[id].start).toEqual(new Date(startsAt));
      expect(entries[id].sequence).toBeGreaterThan(before[id].sequence);
    }

    const replanned = await change({ from: '2027-03-01', rrule: schedule.rrule });
    expect(replanned).toEqual(schedule.nights);
  },
);

describe('a night that was played before a move to where it was already the next day', () => {
  async function movedClub() {
    const club = await cardClub(server, ['Ada', 'Bea'], { season: { buyIn: 500 } });
    const cards = { Ada: [14, 10], Bea: [10, 14] } as const;
    const night = await club.play('2027-01-12', cards, { endsAt: '2027-01-12T22:00' });
    const move = (timeZone = 'Europe/London') => club.api.patch(club.club.path, { timeZone });
    return { ...club, night, move };
  }

  test('reads as it did, through a second move too', async () => {
    const { api, path, night, move } = await movedClub();
    const read = async (address: string) => {
      const { status, text } = await api.try.get(address);
      expect(status).toBe(200);
      return text;
    };
    const readAll = () =>
      Promise.all(
        [
          night.path,
          `${path}/nights?from=2027-01-12&to=2027-01-12`,
          `${path}/nights?from=2027-01-13`,
          `${path}/standings?asOf=2027-01-12`,
          `${path}/standings/records`,
          `${path}/accounts`,
          `${path}/unpaid-nights`,
          `${path}/results.csv`,
        ].map(read),
      );
    const before = await readAll();
    expect(before[0]).toContain('2027-01-12T19:00:00-06:00');
    for (const zone of ['Europe/London', 'Asia/Kolkata']) {
      await move(zone);
      expect(await readAll()).toEqual(before);
    }
  });

  test('keeps its date in the history', async () => {
    const { api, club, night, move } = await movedClub();
    await move();
    const { items } = await api.get(`${club.path}/history?nightId=${night.id}`);
    expect(items[0].text).toContain('Jan 12, 2027');
  });

  test('keeps its own clock when it is edited, unless it moves to another day', async () => {
    const { api, night, move } = await movedClub();
    await move();
    const times = { startsAt: '2027-01-12T19:00:00-06:00', endsAt: '2027-01-12T22:00:00-06:00' };
    const form = { startsAt: '2027-01-12T19:00', endsAt: '2027-01-12T22:00' };
    expect(await api.patch(night.path, { title: 'Snow' })).toMatchObject(times);
    expect(await api.patch(night.path, form)).toMatchObject(times);
    expect(await api.patch(night.path, { startsAt: '2027-01-12T19:30' })).toMatchObject({
      startsAt: '2027-01-12T19:30:00-06:00',
    });
    expect(await api.patch(night.path, { startsAt: '2027-01-11T18:00' })).toMatchObject({
      startsAt: '2027-01-11T18:00:00+00:00',
      endsAt: '2027-01-11T21:00:00+00:00',
    });
  });

  test('is not outside a season that ends on its day', async () => {
    const { api, path, move } = await movedClub();
    await move();
    expect(await api.patch(path, { endsOn: '2027-01-12' })).not.toHaveProperty('warnings');
  });
});

test("tonight's night is put right although the wrong zone had it over already", async () => {
  const club = await foundClub(server, { timeZone: 'UTC' });
  const id = await club.addNight(await club.addSeason(), { startsAt: '2027-03-01T19:00' });
  await club.api.patch(club.path, { timeZone: 'America/Chicago' });
  expect((await club.api.get(`/v1/nights/${id}`)).startsAt).toBe('2027-03-01T19:00:00-06:00');
});

test('at a start, what other zone rules stored is put back to its time', async () => {
  const { club, api, path, nights } = await scheduledYear(server, { minutes: 180 });
  const stored = await api.get(path);
  const coming = idsOf(nights.slice(2));
  await server.prisma.$executeRaw`
    UPDATE nights SET starts_at = starts_at + interval '1 hour', ends_at = ends_at + interval '1 hour',
      slot_at = slot_at + interval '1 hour' WHERE id = ANY(${coming}::uuid[])`;
  await server.prisma.$executeRaw`
    UPDATE schedules SET first_at = first_at + interval '1 hour' WHERE id = ${stored.id}::uuid`;

  await server.app.get(WallClocks).followRules();
  expect(await api.get(path)).toEqual(stored);
  const { text, entries } = await readCalendar(club);
  expect(entries[coming[0]].sequence).toBe(1);
  await server.app.get(WallClocks).followRules();
  expect((await readCalendar(club)).text).toBe(text);
});

test("an earlier release's nights are given their time as it reads now", async () => {
  const { api, path, seasonId } = await scheduledYear(server);
  const stored = await api.get(path);
  const unset = { where: { seasonId }, data: { wallClock: null } };
  await server.prisma.night.updateMany(unset);
  await server.prisma.schedule.updateMany(unset);

  await server.app.get(WallClocks).followRules();
  expect(await api.get(path)).toEqual(stored);
  expect(
    await server.prisma.night.count({ where: { seasonId, wallClock: { contains: 'T19:00' } } }),
  ).toBe(10);
});
