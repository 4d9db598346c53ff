import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { follow } from '../../../support/feed.js';
import { useSharedServer } from '../../../support/server.js';
import { OPENING, report, resign, roll } from '../rules/actions.js';
import { tableroNight } from './tablero-night.js';

const server = useSharedServer();

describe('pairing', () => {
  test('starts the night, and adds each player to it once', async () => {
    const night = await tableroNight(server, { people: 3 });
    const [ann, bea, cat] = night.players;
    expect(await night.read()).toMatchObject({ status: 'scheduled', players: [] });
    const matches = [await night.pair(bea, ann), await night.pair(ann, cat), await night.pair()];

    const { status, players } = await night.read();
    expect([status, players.map(({ id }) => id)]).toEqual(['playing', [bea, ann, cat]]);
    const first = await night.api.get(`${night.path}/matches?limit=2`);
    const rest = await night.api.get(`${night.path}/matches?cursor=${first.nextCursor}`);
    expect([...first.items, ...rest.items]).toEqual(matches.map(({ now }) => now));
    expect(matches.map(({ now }) => now.number)).toEqual([1, 2, 3]);
  });

  test("lays a match's rules over the night's, which its first match freezes", async () => {
    const night = await tableroNight(server, {
      season: { rules: { stake: 20 } },
      night: { rules: { muggins: true } },
    });
    const rules = { stake: 20, tournament: false, muggins: true };
    expect((await night.tryToPair({ rules: { stake: 9 } })).body).toMatchObject({
      rules: { ...rules, stake: 9 },
      stakes: { a: 9, b: 9 },
    });

    await night.api.patch(`/v1/seasons/${night.seasonId}`, { rules: { stake: 50 } });
    expect((await night.pair()).now.rules).toEqual(rules);
    expect((await night.read()).rules).toEqual(rules);
  });

  test('that is refused leaves the night as it was', async () => {
    const night = await tableroNight(server, { night: { rules: { muggins: true } } });
    const [a] = night.players;
    const [stranger] = (await tableroNight(server)).players;

    await expectInvalid(night.tryToPair({ rules: { tournament: true } }), '/rules');
    await expectInvalid(night.tryToPair({ rules: { stake: 3 } }), '/rules/stake');
    await expectInvalid(night.tryToPair({ rules: { stake: 201 } }), '/rules/stake');
    await expectInvalid(night.tryToPair({ players: { a, b: a } }), '/players/b');
    await expectInvalid(night.tryToPair({ players: { a } }), '/players/b');
    await expectProblem(night.tryToPair({ players: { a, b: stranger } }), 404, 'not-found');
    expect(await night.read()).toMatchObject({ status: 'scheduled', version: 0 });
  });

  test('with an id makes one match, however often it is sent', async () => {
    const night = await tableroNight(server);
    const id = randomUUID();
    const answers = await Promise.all([1, 2, 3].map(() => night.tryToPair({ id })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);

    await night.finish();
    expect(await night.tryToPair({ id })).toMatchObject({ status: 200, body: { id } });
    expect(await night.api.all(`${night.path}/matches`)).toHaveLength(1);
  });

  test('cannot take the id of another match, in this night or in another club', async () => {
    const [ours, theirs] = [await tableroNight(server), await tableroNight(server)];
    const chosen = randomUUID();
    await ours.tryToPair({ id: chosen });
    const given = (await ours.pair()).id;

    await expectProblem(ours.tryToPair({ id: chosen, rules: { stake: 5 } }), 409, 'id-taken');
    await expectProblem(ours.tryToPair({ id: given }), 409, 'id-taken');
    for (const id of [chosen, given]) {
      await expectProblem(theirs.tryToPair({ id }), 409, 'id-taken');
      await expectProblem(theirs.api.try.get(`/v1/matches/${id}`), 404, 'not-found');
    }
    expect(await theirs.read()).toMatchObject({ status: 'scheduled', version: 0 });
  });

  test('at many boards at once loses no match and no result', async () => {
    const night = await tableroNight(server);
    await Promise.all(
      Array.from({ length: 8 }, async () => (await night.pair()).play(report('a'))),
    );

    const matches = await night.api.all(`${night.path}/matches`);
    expect(matches.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    const rows = await server.prisma.match.findMany({
      where: { nightId: night.id },
      orderBy: { number: 'asc' },
    });
    expect(rows).toMatchObject(matches.map(({ id, number }) => ({ id, number, winner: 'a' })));
    expect((await night.events()).filter(({ type }) => type === 'MatchEnded')).toHaveLength(8);
    expect(await server.differences(night.id)).toEqual([]);
  });

  test('waits for a cancelled night to be put back on', async () => {
    const night = await tableroNight(server);
    await night.api.patch(night.path, { cancelled: true });
    await expectProblem(night.tryToPair(), 409, 'night-not-playing');
    await expectProblem(night.api.try.post(`${night.path}/round-robin`), 409, 'night-not-playing');
    await night.api.patch(night.path, { cancelled: false });
    expect((await night.tryToPair()).status).toBe(201);
  });

  test("belongs to Tablero, and Bunko's routes do not", async () => {
    const { api, club, path, players } = await tableroNight(server);
    const bunko = `/v1/nights/${await club.addNight(await club.addSeason())}`;
    const [a, b] = players;
    await expectProblem(api.try.post(`${bunko}/matches`, { players: { a, b } }), 409, 'wrong-game');
    await expectProblem(api.try.get(`${bunko}/round-robin`), 409, 'wrong-game');
    await expectProblem(api.try.post(`${path}/start`, { players }), 409, 'wrong-game');
  });
});

describe('a cancelled match', () => {
  test('takes no actions until it is taken up again where it stood', async () => {
    const match = await (await tableroNight(server)).pair();
    const before = await match.play(...OPENING, roll(4, 2));
    const cancelled = await match.api.patch(match.path, { cancelled: true });

    expect(cancelled).toMatchObject({ cancelled: true, legalActions: [], legalMoves: [] });
    expect(await match.api.patch(match.path, { cancelled: true })).toEqual(cancelled);
    await expectProblem(match.send(report('a')), 409, 'illegal-action');
    await expectProblem(match.api.try.delete(`${match.path}/actions/4`), 409, 'illegal-action');
    expect(await match.api.patch(match.path, { cancelled: false })).toEqual({
      ...before,
      version: before.version + 2,
    });
  });

  test('cannot be one that is over', async () => {
    const match = await (await tableroNight(server)).pair();
    await match.play(resign('a'));
    await expectProblem(
      match.api.try.patch(match.path, { cancelled: true }),
      409,
      'illegal-action',
    );
  });
});

describe('finishing a night', () => {
  test('needs a first match, but not the end of it, and can be sent again', async () => {
    const night = await tableroNight(server);
    await expectProblem(night.api.try.post(`${night.path}/finish`), 409, 'night-not-playing');
    await night.pair();
    const finished = await night.finish();
    expect(finished.status).toBe('finished');
    expect(await night.finish()).toEqual(finished);
  });

  test('stops a scorekeeper, whose retries are still recognised', async () => {
    const night = await tableroNight(server);
    const keeper = await night.club.key('scorekeeper');
    const match = await night.pair();
    expect((await match.send(roll(4, 5), keeper)).status).toBe(201);
    await night.finish();

    expect((await match.send(roll(4, 5), keeper)).status).toBe(200);
    for (const refused of [
      match.send({ ...roll(2, 1), number: 2 }, keeper),
      keeper.try.delete(`${match.path}/actions/1`),
      keeper.try.patch(match.path, { cancelled: true }),
      night.tryToPair({}, keeper),
    ]) {
      await expectProblem(refused, 409, 'night-not-playing');
    }
    await expectProblem(night.tryToPair({ correction: true }, keeper), 403, 'forbidden');
  });

  test('lets the organiser correct a result, and add a forgotten match', async () => {
    const night = await tableroNight(server);
    const match = await night.pair();
    await match.play(report('a'));
    await night.finish();

    await match.undo();
    expect((await match.play(report('b'))).winner).toBe('b');
    await expectProblem(night.tryToPair(), 409, 'night-not-playing');
    expect((await night.tryToPair({ correction: true })).status).toBe(201);
    expect((await night.read()).status).toBe('finished');
  });
});

describe("a night's feed", () => {
  test('tells a television of each pairing and each result', async () => {
    const night = await tableroNight(server, { club: { public: true } });
    const feed = await follow(night.api.withKey(null), `${night.path}/live`);
    const match = await night.pair();
    await feed.reaches(2);
    await match.play(...OPENING);
    await match.undo();
    await match.play(report('b', true));
    await match.undo();
    await night.api.patch(match.path, { cancelled: true });
    await feed.reaches((await night.finish()).version);
    feed.close();

    const matchId = match.id;
    expect(feed.events.map(({ type, data }) => [type, data])).toEqual([
      ['NightStarted', { rules: match.now.rules }],
      ['MatchPaired', { matchId, players: match.now.players }],
      ['MatchEnded', { matchId, winner: 'b', skunk: true }],
      ['MatchResumed', { matchId }],
      ['MatchCancelled', { matchId }],
      ['NightFinished', {}],
    ]);
  });
});
