import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../support/api.js';
import { useSharedServer } from '../support/server.js';
import { cardClub, lines } from './card-club.js';

const server = useSharedServer();
const NAMES = ['Ada', 'Bea', 'Cy', 'Di', 'Eve'];

/**
 * Ada wins two rounds with Cy in January. In February, with a ghost, she wins one and loses one.
 * She misses March, which is on cards.
 */
async function threeMonths(options = {}) {
  const league = await cardClub(server, NAMES, options);
  const rules = { headTableKeepsPartners: true };

  const january = await league.start('2027-01-12', ['Ada', 'Bea', 'Cy', 'Di'], { rules });
  await january.open();
  await january.roll(1, ['one', 'two', 'bunko']);
  await january.playOnPaper(2);
  await january.finish();

  const february = await league.start('2027-02-09', ['Bea', 'Ada', 'Cy'], { rules });
  await february.open();
  await february.roll(1, ['miss', 'miss', 'miss', 'bunko']);
  await february.open(2);
  await february.report(1, { winner: 'a', bunkos: { [league.ids.Ada]: 1 } }, 2);
  await february.finish();

  await league.play('2027-03-09', { Bea: [5, 1, 2], Cy: [1, 5] });
  const of = (name: string, query = '') =>
    league.api.get(`/v1/players/${league.ids[name]}/statistics${query}`);
  return { ...league, january, february, of };
}

describe("a member's page", () => {
  test('has her nights, streaks, partners, opponents and luck', async () => {
    const { of, ids, january, standings } = await threeMonths();
    const ada = await of('Ada');

    expect(ada.standing).toEqual((await standings(`?playerId=${ids.Ada}`))[0]);
    expect(ada.totals).toEqual({
      nights: 2,
      rounds: 4,
      wins: 3,
      losses: 1,
      winRate: 0.75,
      bunkos: 3,
      bunkettes: 0,
      points: 66,
      wipeouts: 0,
      ownPoints: null,
      marks: {},
    });
    expect(lines(ada.nights, 'startsAt', 'rank', 'wins', 'bunkos')).toEqual([
      '2027-01-12T19:00:00-06:00 1 2 1',
      '2027-02-09T19:00:00-06:00 1 1 2',
    ]);
    expect(ada.bestNight.nightId).toBe(january.id);
    expect(ada.streaks).toEqual({
      wins: { longest: 3, current: 0 },
      losses: { longest: 1, current: 1 },
      attendance: { longest: 2, current: 0 },
    });
    expect(lines(ada.partners, 'name', 'wins', 'losses')).toEqual(['Cy 2 0']);
    expect(lines(ada.opponents, 'name', 'played', 'wins', 'winRate')).toEqual([
      'Bea 4 3 0.75',
      'Di 2 2 1',
      'Cy 2 1 0.5',
    ]);
    // Her ghost's throw is hers; the Bunko that is known only from paper is not luck.
    expect(ada.luck).toEqual({ rolls: 5, bunkos: 2, expectedBunkos: 5 / 216, ratio: 86.4 });
  });

  test('a card ends a streak, and stands in for her rounds alone', async () => {
    const { of, enter, february } = await threeMonths();
    expect((await of('Bea')).streaks.wins).toEqual({ longest: 1, current: 0 });
    await enter(february, 'Ada', [2, 0]);
    const ada = await of('Ada');
    expect(ada.streaks.wins).toEqual({ longest: 2, current: 0 });
    expect(lines(ada.opponents, 'name', 'played')).toEqual(['Bea 2', 'Di 2']);
    expect((await of('Bea')).opponents[0]).toMatchObject({ name: 'Ada', played: 4 });
  });

  test('can be held to one season, and leaves out a night that is not counted', async () => {
    const { api, club, of, play, seasonId, january } = await threeMonths();
    const inSeason = await club.addSeason({ startsOn: '2026-01-01', endsOn: '2026-12-31' });
    await play('2026-05-12', { Ada: [9, 1], Eve: [1, 9] }, { inSeason });
    await api.patch(january.path, { counted: false });

    expect(await of('Ada')).toMatchObject({
      totals: { wins: 10 },
      bestNight: { seasonId: inSeason },
    });
    expect(await of('Ada', `?seasonId=${seasonId}`)).toMatchObject({
      totals: { wins: 1 },
      partners: [],
    });
    expect((await of('Ada', `?seasonId=${inSeason}`)).luck).toBeNull();
  });

  test('is empty for a newcomer', async () => {
    const { api, ids } = await cardClub(server, ['Eve']);
    expect(await api.get(`/v1/players/${ids.Eve}/statistics`)).toMatchObject({
      name: 'Eve',
      standing: null,
      totals: { nights: 0, wins: 0, winRate: 0, bunkos: 0 },
      nights: [],
      bestNight: null,
      luck: null,
    });
  });

  test("is refused for another club's season, or a season of another game", async () => {
    const [ours, theirs] = [await cardClub(server, ['Ada']), await cardClub(server, [])];
    const ask = (query: string) =>
      ours.api.try.get(`/v1/players/${ours.ids.Ada}/statistics?${query}`);
    await expectProblem(ask(`seasonId=${theirs.seasonId}`), 404, 'not-found');
    await expectInvalid(ask(`seasonId=${ours.seasonId}&game=tablero`), '/game');
  });

  test('is open to the public for one season, and only for someone in its standings', async () => {
    const { api, ids, of, path, seasonId } = await threeMonths({ club: { public: true } });
    const anyone = api.withKey(null);
    expect(await anyone.get(`${path}/standings/players/${ids.Ada}`)).toEqual(
      await of('Ada', `?seasonId=${seasonId}`),
    );
    const problem = await expectProblem(
      anyone.try.get(`${path}/standings/players/${ids.Eve}`),
      404,
      'not-found',
    );
    expect(JSON.stringify(problem)).not.toContain('Eve');
  });
});

describe('records', () => {
  const held = ({ items }) =>
    Object.fromEntries(
      items.map(({ record, value, holders }) => [
        record,
        `${value}: ${holders.map(({ name, startsAt }) => `${name} ${startsAt.slice(0, 7)}`).join(', ')}`,
      ]),
    );

  test('name everyone who holds them and when, and zero sets none', async () => {
    const { api, club, path, play } = await threeMonths();
    const inSeason = await club.addSeason({ startsOn: '2026-01-01', endsOn: '2026-12-31' });
    await play('2026-05-12', { Di: [1, 1, 6], Eve: [1, 1] }, { inSeason });

    const season = held(await api.get(`${path}/standings/records`));
    expect(season).toEqual({
      'most-wins': '5: Bea 2027-03',
      'most-losses': '5: Cy 2027-03',
      'most-bunkos': '2: Ada 2027-02, Bea 2027-03',
      'most-points': '45: Ada 2027-01, Cy 2027-01',
      'longest-winning-streak': '3: Ada 2027-02',
      'longest-attendance': '3: Bea 2027-03, Cy 2027-03',
    });
    expect(held(await api.get(`${club.path}/records`))).toEqual({
      ...season,
      'most-bunkos': '6: Di 2026-05',
    });
  });
});
