import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { openNight, seatedNight } from '../../../support/bunko-night.js';
import { foundClub } from '../../../support/club.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

const NOTHING_CHANGED = { changes: [], roundChanges: [] };

describe('a reported tally', () => {
  test.each([
    ['that reaches the goal rings', 'any-table', { points: { a: 3, b: 21 } }, true],
    ['that gives only a winner rings', 'any-table', { winner: 'b' }, true],
    ['below the goal does not ring', 'any-table', { points: { a: 3, b: 20 } }, false],
    [
      'from a table that may not ring does not ring',
      'head-table',
      { points: { a: 3, b: 30 } },
      false,
    ],
  ])('%s the bell', async (_, bell, report, rings) => {
    const night = await openNight(server, { people: 8, rules: { bell } });
    const { tally, roundStatus } = await night.report(2, report);
    expect(tally).toMatchObject({ status: 'done', winner: 'b', points: report.points ?? null });
    expect(roundStatus).toBe(rings ? 'closing' : 'playing');
  });

  test('stands over the rolls, keeps the marks that it leaves out, and can be withdrawn', async () => {
    const night = await openNight(server, { people: 4 });
    const [first, second] = night.players;
    await night.roll(1, ['bunkette', 'bunko']);
    await night.report(1, { points: { a: 5, b: 22 }, bunkos: { [first]: 0, [second]: 1 } });
    expect(await night.sheet(first)).toMatchObject({
      losses: 1,
      points: 5,
      bunkos: 0,
      bunkettes: 1,
    });
    expect(await night.sheet(second)).toMatchObject({ wins: 1, points: 22, bunkos: 1 });

    await night.report(1, { winner: 'b' });
    expect(await night.sheet(first)).toMatchObject({ losses: 1, points: null, bunkos: 1 });
    await night.api.delete(`${night.tablePath()}/tally`);
    expect(await night.sheet(first)).toMatchObject({ wins: 1, points: 26, bunkos: 1 });
  });

  test('that is retried with its id does not undo the report that replaced it', async () => {
    const night = await openNight(server, { people: 4 });
    const stale = { winner: 'a', id: randomUUID() };
    await night.report(1, stale);
    const mended = await night.report(1, { winner: 'b' });
    expect(await night.report(1, stale)).toEqual({ ...mended, ...NOTHING_CHANGED });
  });

  test('from a second phone changes nothing, and neither does its retry after a correction', async () => {
    const night = await openNight(server, { people: 4 });
    const first = await night.report(1, { winner: 'a' });
    const second = { winner: 'a', id: randomUUID() };
    expect(await night.report(1, second)).toEqual({ ...first, ...NOTHING_CHANGED });

    const mended = await night.report(1, { winner: 'b' });
    expect(await night.report(1, second)).toEqual({ ...mended, ...NOTHING_CHANGED });
    await expectProblem(
      night.api.try.put(`${night.tablePath()}/tally`, { ...second, winner: 'b' }),
      409,
      'id-taken',
    );
  });

  test('is refused if it is level, says too much or too little, or marks someone from elsewhere', async () => {
    const night = await openNight(server, { people: 8 });
    const report = (body) => night.api.try.put(`${night.tablePath()}/tally`, body);
    await expectProblem(report({ points: { a: 7, b: 7 } }), 409, 'tied-tally');
    await expectInvalid(report({}), '/points');
    await expectInvalid(report({ points: { a: 7, b: 1 }, winner: 'a' }), '/points');
    await expectInvalid(report({ points: { a: -1, b: 1 } }), '/points/a');
    await expectProblem(
      report({ winner: 'a', bunkos: { [night.players[7]]: 1 } }),
      409,
      'not-at-table',
    );
    await expectProblem(
      report({ winner: 'a', bunkos: { [await (await foundClub(server)).addPlayer()]: 1 } }),
      404,
      'not-found',
    );
    expect((await night.read()).version).toBe(2);
  });

  test("after the lock is an organiser's alone, and leaves the bell and later seats as they were", async () => {
    const night = await openNight(server, { people: 8 });
    await night.roll(2, ['one']);
    await night.report(1, { points: { a: 21, b: 0 } });
    const next = await night.open(2);
    const correct = (api) => api.try.put(`${night.tablePath()}/tally`, { points: { a: 2, b: 9 } });
    const scorekeeper = await night.club.key('scorekeeper');

    await expectProblem(correct(scorekeeper), 409, 'round-locked');
    await correct(night.api);
    expect(await night.round()).toMatchObject({
      status: 'settled',
      bell: { cause: 'goal', table: 1 },
    });
    expect((await night.round(2)).tables).toEqual(next.tables);

    await night.finish({ discardOpenRound: true });
    await expectProblem(
      scorekeeper.try.put(`${night.tablePath()}/tally`, { winner: 'a' }),
      409,
      'night-not-playing',
    );
    expect((await night.api.delete(`${night.tablePath()}/tally`)).tally.status).toBe('unreported');
  });
});

describe('a paper card', () => {
  test("stands in for a player's rounds until it is withdrawn", async () => {
    const night = await seatedNight(server, { people: 4 });
    const sheet = `${night.path}/sheets/${night.players[0]}`;
    await night.playOnPaper(1);
    const fromRounds = await night.api.get(sheet);

    expect(await night.api.put(sheet, { wins: 14, losses: 10, bunkos: 2 })).toMatchObject({
      wins: 14,
      losses: 10,
      bunkos: 2,
      bunkettes: null,
      points: null,
      fromCard: true,
      rounds: [],
    });
    expect(await night.api.delete(sheet)).toMatchObject(fromRounds);
  });

  test('is enough to keep a whole night, even for someone who was not seated', async () => {
    const night = await seatedNight(server, { people: 2 });
    const forgotten = await night.club.addPlayer();
    await night.api.put(`${night.path}/sheets/${night.players[0]}`, {
      wins: 10,
      losses: 14,
      bunkos: 0,
      points: 250,
    });
    await night.finish();
    await night.api.put(`${night.path}/sheets/${forgotten}`, { wins: 15, losses: 9, bunkos: 1 });

    expect((await night.read()).players.map(({ id }) => id)).toEqual([...night.players, forgotten]);
    expect(await night.api.all(`/v1/seasons/${night.seasonId}/standings`)).toMatchObject([
      { rank: 1, playerId: forgotten, rounds: 24, wins: 15, points: null },
      { rank: 2, playerId: night.players[0], points: 250 },
    ]);
    await night.api.delete(`${night.path}/sheets/${forgotten}`);
    expect((await night.read()).players).toHaveLength(2);
  });
});
