import { expect, test } from '@jest/globals';
import { expectInvalid } from '../support/api.js';
import { useSharedServer } from '../support/server.js';
import { cardClub, lines } from './card-club.js';

const server = useSharedServer();

test('standings that were just read show each kind of change at the next read', async () => {
  const { club, api, ids, path, play, enter, standings } = await cardClub(server, [
    'Ada',
    'Bea',
    'Cy',
    'Di',
  ]);
  const table = async () => lines(await standings(), 'rank', 'name', 'wins');
  expect(await table()).toEqual([]);

  const first = await play('2027-01-12', { Ada: [14, 10, 1], Bea: [10, 14, 3] });
  expect(await table()).toEqual(['1 Ada 14', '2 Bea 10']);
  await enter(first, 'Bea', [15, 9, 0]);
  expect(await table()).toEqual(['1 Bea 15', '2 Ada 14']);
  await api.patch(`/v1/players/${ids.Bea}`, { name: 'Beatriz' });
  expect(await table()).toEqual(['1 Beatriz 15', '2 Ada 14']);
  await api.patch(path, { ranking: { rankBy: ['bunkos'], substitutes: 'unranked' } });
  expect(await table()).toEqual(['1 Ada 14', '2 Beatriz 15']);
  await api.patch(`/v1/players/${ids.Ada}`, { substitute: true });
  expect(await table()).toEqual(['1 Beatriz 15', 'null Ada 14']);

  const second = await play('2027-02-09', { Cy: [1, 2, 5], Di: [2, 1, 4] });
  expect(await table()).toHaveLength(4);
  await api.post(`/v1/players/${ids.Cy}/merge`, { into: ids.Bea });
  expect(await table()).toEqual(['1 Beatriz 16', '2 Di 2', 'null Ada 14']);
  await api.post(`/v1/players/${ids.Di}/erase`);
  expect((await table())[1]).toBe('2 null 2');

  const january = async () => (await standings('?asOf=2027-01-31')).length;
  expect(await january()).toBe(2);
  await api.patch(second.path, { startsAt: '2027-01-31T19:00' });
  expect(await january()).toBe(3);
  await api.patch(club.path, { timeZone: 'Europe/Paris' });
  expect(await january()).toBe(3);
  // The same instant, on the new clock.
  await api.patch(second.path, { startsAt: '2027-02-01T02:00' });
  expect(await january()).toBe(2);
  await api.patch(second.path, { counted: false });
  expect(await table()).toEqual(['1 Beatriz 15', 'null Ada 14']);
});

test('a change that another process made is seen too', async () => {
  const { ids, play, standings } = await cardClub(server, ['Ada', 'Bea']);
  await play('2027-01-12', { Ada: [14, 10], Bea: [10, 14] });
  await standings();
  await server.prisma.playerNight.updateMany({ where: { playerId: ids.Bea }, data: { wins: 20 } });
  expect(lines(await standings(), 'name', 'wins')).toEqual(['Bea 20', 'Ada 14']);
});

test("rankBy orders one read, and leaves the season's order alone", async () => {
  const { api, path, play, standings } = await cardClub(server, ['Ada', 'Bea']);
  await play('2027-01-12', { Ada: [14, 10, 1], Bea: [10, 14, 3] });
  expect(await api.get(`${path}/standings?rankBy=bunkos,wins`)).toMatchObject({
    rankBy: ['bunkos', 'wins'],
    items: [
      { name: 'Bea', rank: 1 },
      { name: 'Ada', rank: 2 },
    ],
  });
  expect(lines(await standings(), 'name')).toEqual(['Ada', 'Bea']);
  await expectInvalid(api.try.get(`${path}/standings?rankBy=skunks`), '/rankBy');
});
