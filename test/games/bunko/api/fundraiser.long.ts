import { expect, test } from '@jest/globals';
import { expectInvalid } from '../../../support/api.js';
import { BunkoNight, startNight } from '../../../support/bunko-night.js';
import { TestClock } from '../../../support/clock.js';
import { foundClub } from '../../../support/club.js';
import { seeded } from '../../../support/dice.js';
import { eventually } from '../../../support/eventually.js';
import { expectEveryoneSeatedOnce } from '../../../support/seating.js';
import { useServer } from '../../../support/server.js';

const clock = new TestClock();
const server = useServer({}, clock);

const seatsIn = ({ tables }) => tables.map(({ seats }) => seats);
const chairOf = (round, player: string) => seatsIn(round).flat().indexOf(player);
const tableOf = (round, player: string) => Math.floor(chairOf(round, player) / 4) + 1;

test('215 sign up for 200 places, come through the door, play six timed rounds and get their prizes', async () => {
  const random = seeded(17);
  const club = await foundClub(server);
  const people = await Promise.all(
    Array.from({ length: 215 }, (_, index) => club.addPlayer({ stationary: index < 5 })),
  );
  const season = await club.addSeason();
  const id = await club.addNight(season, {
    capacity: 200,
    buyIn: 2000,
    rules: { quarters: 1, bell: 'by-hand', rotation: 'up-down', roundSeconds: 300 },
    prizes: [
      { name: 'Most wins', by: 'most-wins', share: 3 },
      { name: 'Most Bunkos', by: 'most-bunkos', share: 1 },
    ],
  });
  const night = new BunkoNight(club, season, id, people);
  const { api, path } = night;
  const attendance = async () => {
    const { coming, waiting } = await api.get(`${path}/attendance`);
    return [coming, waiting].map((list) => list.map(({ playerId }) => playerId));
  };

  await Promise.all(
    people.slice(0, 200).map((player) => api.put(`${path}/rsvps/${player}`, { answer: 'yes' })),
  );
  for (const player of people.slice(200))
    await api.put(`${path}/rsvps/${player}`, { answer: 'yes' });
  expect((await attendance())[1]).toEqual(people.slice(200));
  await api.put(`${path}/rsvps/${people[199]}`, { answer: 'no' });
  const [coming, waiting] = await attendance();
  expect([coming.length, waiting]).toEqual([200, people.slice(201)]);

  const doors = [await club.key('door'), await club.key('door')];
  const [latecomer, friends] = [people[200], people.slice(10, 14)];
  const early = coming.filter((player) => player !== latecomer);
  await expectInvalid(api.try.post(`${path}/start`, { arrived: true }), '/arrived');
  await Promise.all(
    early.map((player, index) => doors[index % 2].put(`${path}/arrivals/${player}`)),
  );
  for (const player of friends.slice(1))
    await doors[0].put(`${path}/arrivals/${player}`, { sitsWith: friends[0] });
  expect((await api.post(`${path}/start`, { arrived: true })).warnings).toEqual([]);
  await doors[1].put(`${path}/players/${latecomer}`);

  const first = await doors[1].get(night.roundPath(1));
  expect(new Set(friends.map((player) => tableOf(first, player))).size).toBe(1);
  const stationary = people.slice(0, 5);
  const [champion, lucky] = stationary;

  for (let number = 1; number <= 6; number++) {
    expect((await night.round(number)).warnings).toEqual([]);
    const round = await night.open(number);
    expectEveryoneSeatedOnce(seatsIn(round), coming);
    expect(stationary.map((player) => chairOf(round, player))).toEqual(
      stationary.map((player) => chairOf(first, player)),
    );

    clock.advance(300);
    await eventually(async () => expect((await night.round(number)).bell?.cause).toBe('timer'));
    await Promise.all(
      round.tables.map(({ table, seats }) => {
        const aWins = seats.includes(champion)
          ? seats.indexOf(champion) % 2 === 0
          : random.chance(0.5);
        const bunkos = seats.includes(lucky) ? { [lucky]: 1 } : {};
        return night.report(
          table,
          { points: aWins ? { a: 40, b: 30 } : { a: 30, b: 40 }, bunkos },
          number,
        );
      }),
    );
  }

  const sheets = await api.all(`${path}/sheets`);
  expect(sheets.reduce((sum, { wins }) => sum + wins, 0)).toBe(600);
  const cards = sheets.map(({ playerId, wins, losses, bunkos }) => ({
    playerId,
    wins,
    losses,
    bunkos,
  }));
  expect((await doors[0].put(`${path}/sheets`, { cards })).warnings).toMatchObject([
    { code: 'many-bunkos', playerIds: [lucky] },
  ]);
  expect((await night.finish()).warnings).toEqual([]);

  const { pot, items } = await api.get(`${path}/prizes`);
  const unbeaten = sheets.filter(({ wins }) => wins === 6).map(({ playerId }) => playerId);
  expect(unbeaten).toContain(champion);
  expect([
    pot,
    ...items.map(({ amount, winners }) => [amount, winners.map(({ playerId }) => playerId).sort()]),
  ]).toEqual([400_000, [300_000, unbeaten.sort()], [100_000, [lucky]]]);
  expect(await server.differences(id)).toEqual([]);
}, 240_000);

test('someone who is made stationary in mid-night keeps her chair from then on', async () => {
  const club = await foundClub(server);
  const players = await club.addPlayers(8);
  const night = await startNight(club, await club.addSeason(), players, {
    rules: { rotation: 'winners-move' },
  });
  await night.playOnPaper(1);
  expect(tableOf(await night.round(2), players[4])).toBe(1);
  await club.api.patch(`/v1/players/${players[4]}`, { stationary: true });
  expect(chairOf(await night.round(2), players[4])).toBe(4);

  for (const player of players.slice(0, 3))
    await club.api.delete(`${night.path}/players/${player}`);
  const { warnings } = await club.api.delete(`${night.path}/players/${players[3]}`);
  expect(warnings).toContainEqual(
    expect.objectContaining({ code: 'stationary-moved', playerIds: [players[4]] }),
  );
});

test('friends are named with the start, and may not be in two groups', async () => {
  const club = await foundClub(server);
  const [absent, ...players] = await club.addPlayers(13);
  const path = `/v1/nights/${await club.addNight(await club.addSeason())}`;
  const [three, two] = [players.slice(0, 3), players.slice(3, 5)];
  await expectInvalid(
    club.api.try.post(`${path}/start`, { players, together: [three, three] }),
    '/together',
  );
  await club.api.post(`${path}/start`, { players, together: [[absent, ...three], two] });
  const round = await club.api.get(`${path}/rounds/1`);
  expect(
    [three, two].map((group) => new Set(group.map((player) => tableOf(round, player))).size),
  ).toEqual([1, 1]);
});
