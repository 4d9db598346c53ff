import { describe, expect, test } from '@jest/globals';
import { useSharedServer } from '../support/server.js';
import { cardClub, lines } from './card-club.js';

const server = useSharedServer();

/** Ada wins a round with Cy in January, and another in February under the name of Adda. */
async function enteredTwice() {
  const prizes = [
    { name: 'Most wins', by: 'most-wins', share: 1 },
    { name: 'Door', by: 'draw', share: 1 },
  ];
  const league = await cardClub(server, ['Ada', 'Adda', 'Bea', 'Cy', 'Di'], {
    season: { buyIn: 100, prizes },
  });
  await (await league.start('2027-01-12', ['Ada', 'Bea', 'Cy', 'Di'])).playOnPaper(1);
  const february = await league.start('2027-02-09', ['Adda', 'Bea', 'Cy', 'Di']);
  await february.playOnPaper(1);
  await february.finish();
  return { ...league, prizes: `${february.path}/prizes` };
}

describe('a player who was merged', () => {
  test('has one row and one page, under either id', async () => {
    const { api, ids, standings } = await enteredTwice();
    await api.post(`/v1/players/${ids.Adda}/merge`, { into: ids.Ada });

    expect(lines(await standings(), 'rank', 'name', 'nights', 'wins')).toEqual([
      '1 Ada 2 2',
      '1 Cy 2 2',
      '3 Bea 2 0',
      '3 Di 2 0',
    ]);
    expect(await standings(`?playerId=${ids.Adda}`)).toMatchObject([{ playerId: ids.Ada }]);
    expect(await api.get(`/v1/players/${ids.Adda}/statistics`)).toMatchObject({
      playerId: ids.Ada,
      streaks: { wins: { longest: 2 } },
      partners: [{ name: 'Cy', wins: 2 }],
    });
    expect((await api.get(`/v1/players/${ids.Cy}/statistics`)).partners).toMatchObject([
      { playerId: ids.Ada, wins: 2 },
    ]);
  });

  test('keeps the roll-off and the draw that she won', async () => {
    const { api, ids, prizes } = await enteredTwice();
    await api.put(`${prizes}/1/roll-off`, { winnerId: ids.Adda });
    await api.put(`${prizes}/2/draw`, { winnerId: ids.Adda });
    await api.post(`/v1/players/${ids.Adda}/merge`, { into: ids.Ada });
    const hers = [{ playerId: ids.Ada, name: 'Ada', amount: 200 }];
    expect((await api.get(prizes)).items.map(({ winners }) => winners)).toEqual([hers, hers]);
  });
});

test('a player who was erased keeps her results, and her name is in no answer', async () => {
  const { api, club, ids, path, prizes, standings } = await enteredTwice();
  await api.post(`/v1/players/${ids.Cy}/erase`);

  expect((await standings())[0]).toMatchObject({ playerId: ids.Cy, name: null, wins: 2 });
  for (const address of [
    `${path}/standings/history`,
    `${club.path}/records`,
    `${path}/review?playerId=${ids.Cy}`,
    `/v1/players/${ids.Bea}/statistics`,
    prizes,
  ]) {
    const answer = JSON.stringify(await api.get(address));
    expect(answer).toContain(ids.Cy);
    expect(answer).not.toContain('Cy');
  }
});
