import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../support/api.js';
import { useSharedServer } from '../support/server.js';
import { cardClub, lines } from './card-club.js';

const server = useSharedServer();
const FOUR = ['Ada', 'Bea', 'Cy', 'Di'];

describe("a season's standings", () => {
  test('are empty until something counts', async () => {
    const { api, path, start } = await cardClub(server, FOUR);
    await (await start('2027-01-12', FOUR)).open();
    expect(await api.get(`${path}/standings`)).toEqual({
      game: 'bunko',
      rankBy: ['wins', 'bunkos', 'points'],
      items: [],
      nextCursor: null,
    });
  });

  test('count the settled rounds of a night in play, and no ghost', async () => {
    const { ids, start, standings } = await cardClub(server, FOUR);
    const night = await start('2027-01-12', ['Ada', 'Bea', 'Cy']);
    await night.open();
    await night.roll(1, ['bunkette', 'miss', 'one', 'miss', 'bunko']);
    await night.open(2);
    await night.roll(1, ['bunkette'], { round: 2 });

    const table = await standings();
    expect(table[0]).toEqual({
      rank: 1,
      playerId: ids.Cy,
      name: 'Cy',
      nights: 1,
      nightsCounted: 1,
      rounds: 1,
      wins: 1,
      losses: 0,
      winRate: 1,
      bunkos: 1,
      bunkettes: 0,
      points: 26,
      wipeouts: 0,
      ownPoints: 21,
      marks: {},
      previousRank: null,
      rankChange: null,
    });
    expect(lines(table, 'rank', 'name', 'wins', 'bunkos', 'bunkettes', 'points')).toEqual([
      '1 Cy 1 1 0 26',
      '2 Ada 1 0 1 26',
      '3 Bea 0 0 0 1',
    ]);
  });

  test('give people who are level one rank, and list them by name', async () => {
    const { play, standings } = await cardClub(server, FOUR);
    await play('2027-01-12', { Di: [14, 10, 1], Cy: [14, 10], Bea: [14, 10, 1], Ada: [6, 18, 5] });
    expect(lines(await standings(), 'rank', 'name')).toEqual(['1 Bea', '1 Di', '3 Cy', '4 Ada']);
  });

  test('add up the Bunkettes and points that are known', async () => {
    const { play, standings } = await cardClub(server, FOUR);
    await play('2027-01-12', { Ada: [3, 1, 0, 2, 50], Bea: [1, 3] });
    await play('2027-02-09', { Ada: [3, 1], Bea: [1, 3] });
    expect(lines(await standings(), 'name', 'winRate', 'bunkettes', 'points')).toEqual([
      'Ada 0.75 2 50',
      'Bea 0.25 null null',
    ]);
  });

  test('leave out a night that is not counted, until it is', async () => {
    const { api, play, standings } = await cardClub(server, FOUR);
    await play('2027-01-12', { Ada: [3, 1], Bea: [1, 3] });
    const party = await play('2027-02-09', { Bea: [4, 0], Cy: [0, 4] }, { counted: false });
    expect(lines(await standings(), 'name', 'nights', 'wins')).toEqual(['Ada 1 3', 'Bea 1 1']);
    await api.patch(party.path, { counted: true });
    expect(lines(await standings(), 'name', 'wins')).toEqual(['Bea 5', 'Ada 3', 'Cy 0']);
  });

  test("follow the season's ranking as soon as it changes", async () => {
    const { api, ids, path, play, standings } = await cardClub(server, FOUR);
    await api.patch(`/v1/players/${ids.Di}`, { substitute: true });
    await play('2027-01-12', { Ada: [5, 5, 1], Bea: [8, 2], Cy: [9, 1], Di: [6, 4, 3] });
    await play('2027-02-09', { Ada: [7, 3], Bea: [1, 9, 2], Di: [7, 3] });
    const under = async (ranking, ...fields: string[]) => {
      await api.patch(path, { ranking });
      return lines(await standings(), 'rank', 'name', ...fields).join(', ');
    };

    expect(await under({})).toBe('1 Di, 2 Ada, 3 Bea, 4 Cy');
    expect(await under({ rankBy: ['bunkos'] })).toBe('1 Di, 2 Bea, 3 Ada, 4 Cy');
    expect(await under({ rankBy: ['winRate'], minNights: 2 })).toBe('1 Di, 2 Ada, 3 Bea, null Cy');
    expect(await under({ substitutes: 'unranked' })).toBe('1 Ada, 2 Bea, 3 Cy, null Di');
    expect(await under({ bestNights: 1 }, 'nights', 'nightsCounted', 'wins', 'bunkos')).toBe(
      '1 Cy 1 1 9 0, 2 Bea 2 1 8 0, 3 Ada 2 1 7 0, 3 Di 2 1 7 0',
    );
  });

  test("come in pages, or as one player's row with her true rank", async () => {
    const { api, ids, path, play, standings } = await cardClub(server, FOUR);
    await play('2027-01-12', { Ada: [3, 1], Bea: [2, 2], Cy: [2, 2] });
    const first = await api.get(`${path}/standings?limit=2`);
    const second = await api.get(`${path}/standings?limit=2&cursor=${first.nextCursor}`);
    expect(lines(first.items, 'rank', 'name')).toEqual(['1 Ada', '2 Bea']);
    expect(second).toMatchObject({ items: [{ rank: 2, name: 'Cy' }], nextCursor: null });
    expect(await standings(`?playerId=${ids.Cy}`)).toEqual(second.items);
    expect(await standings(`?playerId=${ids.Di}`)).toEqual([]);
  });

  test('refuse a query that makes no sense', async () => {
    const { api, path } = await cardClub(server, []);
    const ask = (query: string) => api.try.get(`${path}/standings?${query}`);
    await expectInvalid(ask('asOf=2027-02-30'), '/asOf');
    await expectInvalid(ask('playerId=Ada'), '/playerId');
    await expectInvalid(ask('cursor=next'), '/cursor');
    await expectProblem(ask(`playerId=${randomUUID()}`), 404, 'not-found');
  });
});

describe('the course of a season', () => {
  async function threeNights() {
    const league = await cardClub(server, FOUR);
    // Out of order, because it is the date that counts.
    await league.play('2027-03-09', { Cy: [9, 0], Di: [4, 5] });
    const january = await league.play('2027-01-12', { Ada: [5, 1], Bea: [3, 3], Cy: [1, 5] });
    await league.play('2027-02-09', { Ada: [1, 5], Bea: [5, 1] });
    await league.start('2027-04-13', FOUR);
    return { ...league, january };
  }

  test('each row shows the move since the night before', async () => {
    const { standings } = await threeNights();
    expect(lines(await standings(), 'rank', 'name', 'previousRank', 'rankChange')).toEqual([
      '1 Cy 3 2',
      '2 Bea 1 -1',
      '3 Ada 2 -1',
      '4 Di null null',
    ]);
  });

  test("a date is a day on the club's calendar, though the evening is tomorrow in UTC", async () => {
    const { standings } = await threeNights();
    const asOf = async (day: string) =>
      lines(await standings(`?asOf=${day}`), 'name', 'rankChange').join(', ');
    expect(await asOf('2027-01-11')).toBe('');
    expect(await asOf('2027-02-08')).toBe('Ada null, Bea null, Cy null');
    expect(await asOf('2027-02-09')).toBe('Bea 1, Ada -1, Cy 0');
  });

  test('the history has every rank after every night, and follows a correction', async () => {
    const { api, path, enter, january } = await threeNights();
    const history = await api.get(`${path}/standings/history`);
    expect(history.nights[0].nightId).toBe(january.id);
    expect(lines(history.nights, 'startsAt')).toEqual([
      '2027-01-12T19:00:00-06:00',
      '2027-02-09T19:00:00-06:00',
      '2027-03-09T19:00:00-06:00',
    ]);
    expect(history.items.map(({ name, ranks }) => [name, ...ranks])).toEqual([
      ['Cy', 3, 3, 1],
      ['Bea', 2, 1, 2],
      ['Ada', 1, 2, 3],
      ['Di', null, null, 4],
    ]);

    await enter(january, 'Bea', [6, 0]);
    expect((await api.get(`${path}/standings/history?limit=1`)).items).toMatchObject([
      { name: 'Bea', ranks: [1, 1, 1] },
    ]);
  });
});

test("a night's own table ranks everyone in it by the season's order, counted or not", async () => {
  const { api, play } = await cardClub(server, FOUR, {
    season: { ranking: { rankBy: ['bunkos'], minNights: 5 } },
  });
  await play('2027-01-12', { Ada: [3, 1, 9], Cy: [1, 3] });
  const party = await play('2027-02-09', { Ada: [4, 0], Bea: [0, 4, 1] }, { counted: false });
  const { items } = await api.get(`${party.path}/standings`);
  expect(lines(items, 'rank', 'name', 'wins')).toEqual(['1 Bea 0', '2 Ada 4']);
});

describe('the all-time table', () => {
  test("adds up a club's seasons, whatever their own ranking", async () => {
    const { api, club, play } = await cardClub(server, FOUR, {
      season: { ranking: { bestNights: 1 } },
    });
    const inSeason = await club.addSeason({ startsOn: '2026-01-01', endsOn: '2026-12-31' });
    await play('2026-05-12', { Ada: [9, 1], Cy: [1, 9] }, { inSeason });
    await play('2027-01-12', { Ada: [2, 8], Bea: [8, 2] });
    await play('2027-02-09', { Ada: [4, 6], Bea: [6, 4] });
    const table = async (query = '') =>
      lines((await api.get(`${club.path}/standings${query}`)).items, 'rank', 'name', 'wins');

    expect(await table()).toEqual(['1 Ada 15', '2 Bea 14', '3 Cy 1']);
    expect(await table('?minNights=3')).toEqual(['1 Ada 15', 'null Bea 14', 'null Cy 1']);
    expect(await table('?asOf=2026-12-31')).toEqual(['1 Ada 9', '2 Cy 1']);
    expect(await table('?game=tablero')).toEqual([]);
  });
});
