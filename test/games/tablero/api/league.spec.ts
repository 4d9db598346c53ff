import { describe, expect, test } from '@jest/globals';
import { foundSampleClub } from '../../../../src/cli/demo/sample-club.js';
import { addTableroSeason } from '../../../../src/cli/demo/tablero-season.js';
import { createClient } from '../../../../src/client/index.js';
import { ADMIN_KEY } from '../../../support/api.js';
import { useSharedServer } from '../../../support/server.js';
import { OPENING, TO_A_LINE, report, resign, share } from '../rules/actions.js';
import { type TableroNight, tableroNight } from './tablero-night.js';

const server = useSharedServer();

const standingsOf = ({ api, seasonId }: TableroNight) =>
  api.all(`/v1/seasons/${seasonId}/standings`);

/** Ann skunks Bea with a line, Cat beats Bea, and Dot's match with Ann is never finished. */
async function playedNight(season = {}) {
  const night = await tableroNight(server, {
    people: 4,
    season: { rules: { stake: 8 }, ...season },
  });
  const [ann, bea, cat, dot] = night.players;
  const skunk = await night.pair(ann, bea);
  await skunk.play(...OPENING, ...TO_A_LINE, share(3, 3, 0));
  await (await night.pair(bea, cat)).play(resign('a'));
  await (await night.pair(dot, ann)).play(...OPENING, ...TO_A_LINE);
  await night.finish();
  return { night, skunk, ann, bea, cat };
}

describe('a Tablero league', () => {
  test('counts the matches that are over, and follows a correction', async () => {
    const { night, skunk, ann, bea, cat } = await playedNight();
    expect(await standingsOf(night)).toMatchObject([
      { rank: 1, playerId: ann, matches: 1, wins: 1, losses: 0, winRate: 1, skunks: 1, lines: 1 },
      { rank: 2, playerId: cat, matches: 1, wins: 1, skunks: 0, lines: 0 },
      { rank: 3, playerId: bea, matches: 2, wins: 0, losses: 2, winRate: 0 },
    ]);

    await skunk.undo();
    await skunk.play(report('b', true));
    expect(await standingsOf(night)).toMatchObject([
      { playerId: bea, wins: 1, skunks: 1 },
      { playerId: cat, wins: 1 },
      { playerId: ann, wins: 0, lines: 1 },
    ]);
    expect(await server.differences()).toEqual([]);
  });

  test('divides the pot of those who played among its prizes', async () => {
    const prizes = [
      { name: 'Most wins', by: 'most-wins', share: 2 },
      { name: 'Most lines', by: 'most-lines', share: 1 },
    ];
    const { night, ann, cat } = await playedNight({ buyIn: 300, prizes });
    const { pot, items } = await night.api.get(`${night.path}/prizes`);
    const [wins, lines] = items.map(({ winners }) =>
      Object.fromEntries(winners.map(({ playerId, amount }) => [playerId, amount])),
    );
    expect([pot, wins, lines]).toEqual([900, { [ann]: 300, [cat]: 300 }, { [ann]: 300 }]);
  });

  test("exports its standings with Tablero's columns", async () => {
    const { night } = await playedNight();
    const { text } = await night.api.try.get(`/v1/seasons/${night.seasonId}/standings.csv`);
    const [header, leader] = text.split(/\r?\n/).map((line) => line.toLowerCase().split(','));
    expect(Object.fromEntries(header.map((name, at) => [name, leader[at]]))).toMatchObject({
      name: 'player 0001',
      wins: '1',
      skunks: '1',
      lines: '1',
    });
  });

  test('exports the results of those who are level in the order of their names', async () => {
    const night = await tableroNight(server, { people: 6 });
    for (const at of [4, 2, 0])
      await (await night.pair(night.players[at + 1], night.players[at])).play(report('a', false));
    const { text } = await night.api.try.get(`/v1/seasons/${night.seasonId}/results.csv`);
    expect(text.match(/(?<=Player 000)\d/g).join('')).toBe('246135');
  });

  test('shows a merged player as who she is today, and an erased one without a name', async () => {
    const night = await tableroNight(server, { people: 3 });
    const [ann, bea, annAgain] = night.players;
    await night.api.post(`${night.path}/round-robin`, { players: night.players });
    const match = await night.pair(ann, bea);
    await match.play(report('a'));
    await night.api.post(`/v1/players/${ann}/merge`, { into: annAgain });
    await (await night.pair(annAgain, bea)).play(report('a'));
    await night.api.post(`/v1/players/${bea}/erase`);

    expect(await match.read()).toMatchObject({
      players: { a: annAgain, b: bea },
      names: { a: 'Player 0003', b: null },
    });
    expect((await night.read()).players.map(({ id }) => id)).toEqual([annAgain, bea]);
    expect((await night.api.get(`${night.path}/round-robin`)).complete).toBe(true);
    expect((await standingsOf(night))[0]).toMatchObject({ playerId: annAgain, wins: 2, nights: 1 });
  });

  test("is the demo's second season, with a round robin played and a match under way", async () => {
    const admin = createClient({ url: server.url, key: ADMIN_KEY });
    const { season, tonight } = await addTableroSeason(await foundSampleClub(admin));
    const visitor = server.admin.withKey(null);

    const standings = await visitor.all(`/v1/seasons/${season.id}/standings`);
    expect(standings.map(({ matches }) => matches)).toEqual([3, 3, 3, 3]);
    expect(await visitor.all(`/v1/nights/${tonight.id}/matches`)).toMatchObject([
      { winner: null, lastAction: 20 },
    ]);
  });
});
