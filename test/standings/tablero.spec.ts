import { describe, expect, test } from '@jest/globals';
import { tableroNight } from '../games/tablero/api/tablero-night.js';
import {
  OPENING,
  TO_A_LINE,
  report,
  resign,
  roll,
  share,
  toast,
} from '../games/tablero/rules/actions.js';
import { useSharedServer } from '../support/server.js';
import { lines } from './card-club.js';

const server = useSharedServer();

/** Ada beats Bea with a line, and Bea skunks Cy. Ada's match with Di is never finished. */
async function threeMatches(season = {}) {
  const night = await tableroNight(server, { people: 0, season });
  const ids: Record<string, string> = {};
  for (const name of ['Ada', 'Bea', 'Cy', 'Di']) ids[name] = await night.club.addPlayer({ name });

  const first = await night.pair(ids.Ada, ids.Bea);
  await first.play(
    ...OPENING,
    ...TO_A_LINE,
    share(3, 3, 0),
    roll(4, 5),
    toast('b', 6),
    resign('b'),
  );
  const second = await night.pair(ids.Cy, ids.Bea);
  await second.play(report('b', true));
  await (await night.pair(ids.Ada, ids.Di)).play(...OPENING, ...TO_A_LINE, share(3, 3, 0));
  return { night, ids, second, api: night.api, path: `/v1/seasons/${night.seasonId}/standings` };
}

describe('a Tablero season', () => {
  test('ranks by wins, skunks and lines, and counts only matches that are over', async () => {
    const { api, ids, night, path } = await threeMatches();
    const table = await api.get(path);
    expect(table).toMatchObject({ game: 'tablero', rankBy: ['wins', 'skunks', 'lines'] });
    expect(table.items[0]).toEqual({
      rank: 1,
      playerId: ids.Bea,
      name: 'Bea',
      nights: 1,
      nightsCounted: 1,
      matches: 2,
      wins: 1,
      losses: 1,
      winRate: 0.5,
      skunks: 1,
      lines: 0,
      previousRank: null,
      rankChange: null,
    });
    expect(lines(table.items.slice(1), 'rank', 'name', 'matches', 'skunks', 'lines')).toEqual([
      '2 Ada 1 0 1',
      '3 Cy 1 0 0',
    ]);
    expect(await api.get(`${night.path}/standings`)).toEqual(table);
    expect(await api.get(`${night.club.path}/standings`)).toEqual(table);
  });

  test('forgets a match whose end is undone', async () => {
    const { api, path, second } = await threeMatches();
    await second.undo();
    expect(lines((await api.get(path)).items, 'name', 'wins')).toEqual(['Ada 1', 'Bea 0']);
  });

  test("gives a member her record and her toasts, but toasts set no club's record", async () => {
    const { api, ids, path } = await threeMatches();
    const bea = await api.get(`/v1/players/${ids.Bea}/statistics`);
    expect(bea).toMatchObject({
      game: 'tablero',
      totals: { matches: 2, skunks: 1, lines: 0, toasts: 1 },
      partners: [],
      luck: null,
    });
    expect(lines(bea.opponents, 'name', 'wins', 'losses')).toEqual(['Cy 1 0', 'Ada 0 1']);
    expect(lines((await api.get(`${path}/records`)).items, 'record')).toEqual([
      'most-wins',
      'most-losses',
      'most-skunks',
      'most-lines',
      'longest-winning-streak',
      'longest-attendance',
    ]);
  });

  test('counts streaks in the order in which matches were paired', async () => {
    const night = await tableroNight(server);
    for (const winner of 'bbaaaabaaa') await (await night.pair()).play(report(winner));
    expect(
      (await night.api.get(`/v1/players/${night.players[0]}/statistics`)).streaks,
    ).toMatchObject({
      wins: { longest: 4, current: 3 },
      losses: { longest: 2, current: 0 },
    });
  });

  test('pays prizes from the buy-ins of those who finished a match', async () => {
    const prizes = ['most-wins', 'most-skunks', 'most-lines'].map((by) => ({
      name: by,
      by,
      share: 1,
    }));
    const { api, night } = await threeMatches({ buyIn: 500, prizes });
    const { pot, items } = await api.get(`${night.path}/prizes`);
    expect(pot).toBe(1500);
    expect(items.map(({ winners }) => lines(winners, 'name', 'amount'))).toEqual([
      ['Ada 250', 'Bea 250'],
      ['Bea 500'],
      ['Ada 500'],
    ]);
  });
});
