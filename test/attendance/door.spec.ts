import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { foundClub } from '../support/club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

async function doorOf(people: number, night = {}) {
  const club = await foundClub(server);
  const players = await club.addPlayers(people);
  const path = `/v1/nights/${await club.addNight(await club.addSeason(), night)}`;
  const door = await club.key('door');
  for (const player of players) await door.put(`${path}/arrivals/${player}`);
  const count = async () => [
    (await club.api.all(`${club.path}/players`)).length,
    (await door.all(`${path}/arrivals`)).length,
  ];
  return { club, players, path, door, count };
}

test('a dry run warns of a full hall, and stores neither the tick nor the walk-in', async () => {
  const { club, path, door, count } = await doorOf(4, { capacity: 4 });
  const fifth = await club.addPlayer();
  const warned = { arrived: true, warnings: [{ code: 'over-capacity' }] };

  expect(await door.put(`${path}/arrivals/${fifth}?dryRun=true`)).toMatchObject(warned);
  expect(await door.post(`${path}/walk-ins?dryRun=true`, { name: 'Wanda' })).toMatchObject(warned);
  expect(await count()).toEqual([5, 4]);
});

test('one walk-in at two doors is one player, and a namesake is another', async () => {
  const { path, door, count } = await doorOf(0);
  const walkIns = ['Zoë Hart', 'zoe hart'].map((name) => ({ id: randomUUID(), name }));
  const add = () => Promise.all(walkIns.map((each) => door.post(`${path}/walk-ins`, each)));

  const [one, other] = await add();
  expect(other).toEqual(one);
  expect(await add()).toEqual([one, one]);
  expect(await count()).toEqual([1, 1]);

  const namesake = { id: randomUUID(), name: 'Zoë Hart', namesake: true };
  expect(await door.post(`${path}/walk-ins`, namesake)).toMatchObject({ playerId: namesake.id });
  expect(await count()).toEqual([2, 2]);
});

test('taking back a tick after the start takes her seat away', async () => {
  const { club, players, path, door } = await doorOf(8);
  await club.api.post(`${path}/start`, { arrived: true });

  await door.delete(`${path}/arrivals/${players[0]}`);

  const { tables } = await club.api.get(`${path}/rounds/1`);
  expect(
    tables
      .flatMap(({ seats }) => seats)
      .filter(Boolean)
      .sort(),
  ).toEqual(players.slice(1).sort());
});
