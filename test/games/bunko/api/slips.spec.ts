import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { openNight, seatedNight } from '../../../support/bunko-night.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const CARD = { wins: 14, losses: 10, bunkos: 2 };

describe('a card', () => {
  test.each([
    [{ bunkettes: 9, points: 400 }, []],
    [{ wins: 130 }, ['too-many-rounds']],
    [{ bunkos: 500 }, ['many-bunkos']],
    [{ bunkettes: 90, points: 31_000 }, ['many-bunkettes', 'many-points']],
  ])('with %j warns of %j, and a dry run stores nothing', async (slip, codes) => {
    const night = await seatedNight(server, { people: 4 });
    const [path, card] = [
      `${night.path}/sheets/${night.players[0]}`,
      { id: crypto.randomUUID(), ...CARD, ...slip },
    ];
    const rehearsed = await night.api.put(`${path}?dryRun=true`, card);
    expect(codesOf(rehearsed)).toEqual(codes);
    expect((await night.read()).version).toBe(1);
    expect(await night.api.put(path, card)).toEqual(rehearsed);
    expect(await night.api.get(path)).toMatchObject({ ...slip, fromCard: true });
  });

  test('can be one of many, which are entered all or not at all', async () => {
    const night = await seatedNight(server, { people: 4 });
    const [forgotten, erased] = await night.club.addPlayers(2);
    await night.api.post(`/v1/players/${erased}/erase`);
    const enter = (...ids: string[]) =>
      night.api.try.put(`${night.path}/sheets`, {
        cards: ids.map((playerId, index) => ({ playerId, ...CARD, wins: 14 + index })),
      });
    const [first] = night.players;

    await expectProblem(enter(first, crypto.randomUUID()), 404, 'not-found');
    await expectProblem(enter(first, erased), 409, 'player-erased');
    await expectInvalid(enter(first, first), '/cards/1/playerId');
    expect((await night.read()).version).toBe(1);
    expect((await enter(first, forgotten)).body).toMatchObject({
      items: [
        { playerId: first, wins: 14 },
        { playerId: forgotten, wins: 15 },
      ],
      warnings: [{ code: 'too-many-rounds', playerIds: [forgotten] }],
    });
  });

  test('is for the door to enter until the finish', async () => {
    const night = await seatedNight(server, { people: 4 });
    const door = await night.club.key('door');
    const enter = (wins: number) =>
      door.try.put(`${night.path}/sheets/${night.players[0]}`, { ...CARD, wins });
    expect((await enter(1)).status).toBe(200);
    await night.finish();
    await expectProblem(enter(2), 409, 'night-not-playing');
  });
});

describe('a tally', () => {
  test.each([
    [{ a: 25, b: 14 }, 1, []],
    [{ a: 210, b: 14 }, 0, ['many-points']],
    [{ a: 14, b: 21 }, 1, ['marks-exceed-points']],
    [{ a: 21, b: 3 }, 500, ['many-bunkos', 'marks-exceed-points']],
  ])('of %j with %i Bunkos warns of %j, and shows its report', async (points, count, codes) => {
    const night = await openNight(server);
    const report = { points, bunkos: { [night.players[0]]: count }, bunkettes: {} };
    expect(codesOf(await night.api.put(`${night.tablePath()}/tally?dryRun=true`, report))).toEqual(
      codes,
    );
    expect((await night.table()).report).toBeNull();
    expect(codesOf(await night.report(1, report))).toEqual(codes);
    expect((await night.table()).report).toEqual({
      ...report,
      winner: points.a > points.b ? 'a' : 'b',
    });
  });
});

describe('a finish', () => {
  const rehearse = (night, how = {}) => night.api.post(`${night.path}/finish?dryRun=true`, how);

  test('names those whose cards are missing', async () => {
    const night = await seatedNight(server, { people: 4 });
    await night.api.put(`${night.path}/sheets/${night.players[0]}`, CARD);
    const warnings = [{ code: 'cards-missing', playerIds: night.players.slice(1) }];
    expect(await rehearse(night)).toMatchObject({ status: 'playing', warnings });
    expect(await night.finish()).toMatchObject({ status: 'finished', warnings });
  });

  test('warns of missing tallies and of late taps, and of nothing on a whole night', async () => {
    const night = await openNight(server, { people: 8 });
    await night.report(1, { winner: 'a' });
    await night.api.post(`${night.tablePath(2)}/late-taps`, { report: { winner: 'b' } });
    await expectProblem(
      night.api.try.post(`${night.path}/finish?dryRun=true`),
      409,
      'round-not-settled',
    );
    expect(codesOf(await rehearse(night, { force: true }))).toEqual([
      'tallies-missing',
      'late-taps-waiting',
    ]);
    await night.api.post(`${night.path}/late-taps/1/accept`);
    await night.api.put(`${night.path}/players/${await night.club.addPlayer()}`);
    expect(codesOf(await night.finish())).toEqual([]);
  });
});
