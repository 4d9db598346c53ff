import { describe, expect, test } from '@jest/globals';
import { tableroNight } from '../games/tablero/api/tablero-night.js';
import { report } from '../games/tablero/rules/actions.js';
import { useSharedServer } from '../support/server.js';
import { cardClub, lines } from './card-club.js';

const server = useSharedServer();
const NAMES = ['Ada', 'Bea', 'Cy', 'Di', 'Eve'];

/** Cy is last in January and first by March. Bea misses March, and Eve never plays. */
async function paperYear(options = {}) {
  const league = await cardClub(server, NAMES, options);
  const { play } = league;
  await play('2027-01-12', { Ada: [18, 6, 2], Bea: [12, 12, 1], Cy: [6, 18] });
  const february = await play('2027-02-09', { Ada: [11, 13], Bea: [12, 12], Cy: [13, 11, 3] });
  await play('2027-03-09', { Ada: [4, 20], Cy: [20, 4, 1], Di: [12, 12] });
  return {
    ...league,
    february,
    review: (query = '') => league.api.get(`${league.path}/review${query}`),
  };
}

describe('a review', () => {
  test('of paper cards has what they show, and no luck or partnership', async () => {
    const { review, ids, february, api, path } = await paperYear();
    const year = await review();

    expect(year).toMatchObject({
      winners: [{ playerId: ids.Cy, name: 'Cy' }],
      totals: { nights: 3, players: 4, wins: 108, bunkos: 7, points: null, rolls: null, cards: 9 },
      biggestClimbs: [{ name: 'Cy', from: 3, to: 1 }],
      closestNight: { nightId: february.id, figure: 'wins', most: 13, fewest: 11 },
      luckiest: [],
      unluckiest: [],
      bestPartnerships: [],
    });
    expect(lines(year.leaders, 'name', 'ranks')).toEqual([
      'Cy 3,3,1',
      'Ada 1,1,2',
      'Bea 2,2,3',
      'Di ,,4',
    ]);
    expect(lines(year.nights, 'players', 'bunkos')).toEqual(['3 3', '3 3', '3 1']);
    expect(lines(year.neverMissed, 'name')).toEqual(['Ada', 'Cy']);
    expect(year.records).toEqual((await api.get(`${path}/standings/records`)).items);
    expect(year).not.toHaveProperty('player');
  });

  test('of entered rolls has luck and the best partnership', async () => {
    const { start, api, path } = await cardClub(server, NAMES);
    const rules = { headTableKeepsPartners: true };
    const night = await start('2027-01-12', ['Ada', 'Bea', 'Cy', 'Di'], { rules });
    await night.open();
    await night.roll(1, ['miss', 'one', 'miss', 'bunko']);
    await night.playOnPaper(2);

    const year = await api.get(`${path}/review`);
    expect(year).toMatchObject({
      totals: { rolls: 4, cards: 0 },
      luckiest: [{ name: 'Cy', rolls: 1, bunkos: 1 }],
      unluckiest: [{ name: 'Bea', rolls: 2, bunkos: 0 }],
      bestPartnerships: [{ players: [{ name: 'Ada' }, { name: 'Cy' }], wins: 2, losses: 0 }],
      biggestClimbs: [],
      closestNight: null,
    });
  });

  test("counts a club's own marks, and a club that keeps points alone", async () => {
    const { api, ids, path, start } = await cardClub(server, NAMES, {
      season: {
        rules: { marks: [{ key: 'run', name: '1-2-3' }] },
        ranking: { rankBy: ['points'] },
      },
    });
    for (const [day, points] of [
      ['2027-01-12', 100],
      ['2027-02-09', 280],
    ] as const) {
      const night = await start(day, ['Ada', 'Bea']);
      await api.put(`${night.path}/sheets/${ids.Ada}`, {
        bunkos: 0,
        points: 300,
        marks: { run: 2 },
      });
      await api.put(`${night.path}/sheets/${ids.Bea}`, { bunkos: 1, points });
      await night.finish();
    }
    expect(await api.get(`${path}/review`)).toMatchObject({
      winners: [{ name: 'Ada' }],
      totals: { wins: 0, marks: { run: 4 } },
      nights: [{ marks: { run: 2 } }, { marks: { run: 2 } }],
      closestNight: { figure: 'points', most: 300, fewest: 280 },
    });
  });

  test('of a season with no results claims nothing', async () => {
    const { api, path } = await cardClub(server, NAMES);
    expect(await api.get(`${path}/review`)).toMatchObject({
      winners: [],
      leaders: [],
      totals: { nights: 0, players: 0, rolls: null },
      records: [],
      neverMissed: [],
      closestNight: null,
    });
  });

  test('does not call a night that has just begun the closest', async () => {
    const { review, start, february } = await paperYear();
    await (await start('2027-04-13', ['Ada', 'Bea', 'Cy', 'Di'])).playOnPaper(1);
    expect((await review()).closestNight.nightId).toBe(february.id);
  });

  test("adds a player's own year, and tells the public nothing of someone with no result", async () => {
    const { review, ids, api, path } = await paperYear({ club: { public: true } });
    const hers = await review(`?playerId=${ids.Ada}`);
    const statistics = await api.get(`${path}/standings/players/${ids.Ada}`);
    expect(hers).toEqual({ ...(await review()), player: { ...statistics, ranks: [1, 1, 2] } });

    const visitor = api.withKey(null);
    expect(await visitor.get(`${path}/review?playerId=${ids.Ada}`)).toEqual(hers);
    const eves = await visitor.get(`${path}/review?playerId=${ids.Eve}`);
    expect(eves).toEqual({ ...(await review()), player: null });
  });

  test('follows a correction and a new name', async () => {
    const { review, api, ids, february, enter } = await paperYear();
    await review();
    await enter(february, 'Ada', [24, 0]);
    await api.patch(`/v1/players/${ids.Ada}`, { name: 'Adele' });
    expect(lines((await review()).winners, 'name')).toEqual(['Adele']);
  });

  test('of Tablero has its own figures', async () => {
    const night = await tableroNight(server, { people: 0 });
    const ada = await night.club.addPlayer({ name: 'Ada' });
    const bea = await night.club.addPlayer({ name: 'Bea' });
    await (await night.pair(ada, bea)).play(report('b', true));
    expect(await night.api.get(`/v1/seasons/${night.seasonId}/review`)).toMatchObject({
      game: 'tablero',
      winners: [{ name: 'Bea' }],
      totals: { nights: 1, players: 2, skunks: 1, rolls: null },
      luckiest: [],
      bestPartnerships: [],
    });
  });
});

test("champions are the winners of each ended season, by that season's ranking", async () => {
  const { club, api, ids, play } = await cardClub(server, NAMES, {
    season: { endsOn: '2099-12-31' },
  });
  const add = (name: string, more = {}) =>
    club.addSeason({ name, startsOn: `${name}-01-01`, endsOn: `${name}-12-31`, ...more });
  const champions = async () => (await api.get(`${club.path}/champions`)).items;
  const first = await add('2019');
  const second = await add('2020', { ranking: { rankBy: ['bunkos'] } });
  await add('2018', { game: 'tablero' });
  await play('2019-05-01', { Ada: [12, 12], Bea: [12, 12], Cy: [9, 15] }, { inSeason: first });
  await play('2020-05-01', { Ada: [20, 4], Cy: [4, 20, 1] }, { inSeason: second });
  await play('2027-05-01', { Di: [20, 4], Cy: [4, 20] });

  expect(await champions()).toMatchObject([
    { seasonId: second, name: '2020', game: 'bunko', winners: [{ playerId: ids.Cy, name: 'Cy' }] },
    { name: '2019', winners: [{ name: 'Ada' }, { name: 'Bea' }] },
    { name: '2018', game: 'tablero', winners: [] },
  ]);

  await api.patch(`/v1/seasons/${first}`, { name: 'The first year' });
  await api.patch(`/v1/seasons/${second}`, { endsOn: '2099-12-31' });
  expect(lines(await champions(), 'name')).toEqual(['The first year', '2018']);
});
