import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../../support/api.js';
import { follow } from '../../../support/feed.js';
import { useSharedServer } from '../../../support/server.js';
import {
  OPENING,
  PICK_UP,
  TO_A_LINE,
  move,
  report,
  resign,
  roll,
  share,
  toast,
} from '../rules/actions.js';
import { tableroNight } from './tablero-night.js';

const server = useSharedServer();

async function matchAfter(actions, rules = {}) {
  const match = await (await tableroNight(server, { night: { rules } })).pair();
  await match.play(...actions);
  return match;
}

describe('a match', () => {
  test("begins with the roll for the Queen's number", async () => {
    const night = await tableroNight(server);
    const { status, body } = await night.tryToPair();

    expect(status).toBe(201);
    expect(body).toEqual({
      id: expect.any(String),
      nightId: night.id,
      number: 1,
      players: { a: night.players[0], b: night.players[1] },
      names: { a: 'Player 0001', b: 'Player 0002' },
      rules: { stake: 16, tournament: false, muggins: false },
      cancelled: false,
      phase: 'queen-roll',
      active: null,
      queen: null,
      rows: null,
      stakes: { a: 16, b: 16 },
      dice: null,
      claim: null,
      line: null,
      lines: { a: 0, b: 0 },
      toasts: { a: 0, b: 0 },
      winner: null,
      skunk: false,
      endedBy: null,
      legalActions: ['roll', 'resign', 'report'],
      legalMoves: [],
      legalShares: [],
      nextAction: 1,
      lastAction: null,
      version: 1,
    });
    expect(await night.api.get(`/v1/matches/${body.id}`)).toEqual(body);
  });

  test('says after each action what may be done next', async () => {
    const match = await matchAfter([...OPENING, TO_A_LINE[0]]);
    expect(match.now).toMatchObject({ phase: 'move', active: 'a', dice: [4, 2], lastAction: 4 });
    expect(match.now.legalMoves).toHaveLength(42);

    expect(await match.play(...TO_A_LINE.slice(1))).toMatchObject({
      rows: [4, 4, 4, 4, 4, 4, 0],
      line: { columns: [0, 1, 2, 3, 4, 5] },
      legalActions: ['share', 'resign', 'report'],
      legalMoves: [],
    });
    expect(await match.play({ type: 'share', ...match.now.legalShares[0] })).toMatchObject({
      phase: 'roll',
      active: 'b',
      rows: [6, 6, 6, 6, 6, 6, 0],
      stakes: { a: 12, b: 7 },
      lines: { a: 1, b: 0 },
      legalShares: [],
    });
    expect(await server.differences(match.id)).toEqual([]);
  });

  test('counts a toast for whoever takes it, under Muggins too', async () => {
    const queen = [roll(4, 5), move([3, 4], [4, 5])];
    const match = await matchAfter([...OPENING, ...queen, PICK_UP], { muggins: true });
    expect(match.now.claim).toEqual({ side: 'b', kind: 'muggins' });
    expect(await match.play(toast('b', 0))).toMatchObject({
      toasts: { a: 0, b: 1 },
      stakes: { a: 11, b: 13 },
    });
  });

  test('refuses an illegal action, says what would be legal, and stays as it was', async () => {
    const match = await matchAfter([...OPENING, ...TO_A_LINE], { tournament: true });
    const { detail } = await expectProblem(match.send(share(2, 2, 2)), 409, 'illegal-action');
    expect(detail).toBe('In a tournament the maker drinks at least 3 of 6.');
    await expectProblem(match.send(roll(1, 2)), 409, 'illegal-action');
    expect(await match.read()).toEqual(match.now);
  });

  test.each([
    [{ type: 'dance' }, '/type'],
    [{ type: 'roll' }, '/dice'],
    [{ ...roll(1, 2), random: true }, '/dice'],
    [{ type: 'roll', random: false }, '/random'],
    [roll(1, 2, 3), '/dice'],
    [roll(0, 2), '/dice/0'],
    [{ ...roll(1, 2), side: 'a' }, '/side'],
    [{ ...roll(1, 2), number: 0 }, '/number'],
    [move([0, 1]), '/moves'],
    [move([0, 7], [1, 1]), '/moves/0/to'],
    [{ type: 'move', moves: [null, null] }, '/moves/0'],
    [{ type: 'toast', side: 'a' }, '/column'],
    [{ ...PICK_UP, column: 1 }, '/column'],
    [share(-1, 4, 3), '/self'],
    [{ type: 'share', self: 3, opponent: 3 }, '/spectators'],
    [resign('c'), '/side'],
    [{ type: 'report' }, '/winner'],
  ])('finds %j malformed at %s', async (action, pointer) => {
    const match = await matchAfter([]);
    await expectInvalid(match.send(action), pointer);
    expect(await match.read()).toEqual(match.now);
  });
});

describe('an action that is sent again', () => {
  test('is recorded once, and answered with the match as it now stands', async () => {
    const match = await matchAfter([...OPENING, ...TO_A_LINE.slice(0, 3)]);
    for (const again of [
      { ...OPENING[2], number: 3 },
      { ...roll(4, 2), number: 4 },
      { ...move([2, 4], [3, 4]), number: 5 },
    ]) {
      expect(await match.send(again)).toMatchObject({ status: 200, body: match.now });
    }
  });

  test("does not throw the server's dice twice", async () => {
    const match = await matchAfter([]);
    const random = { type: 'roll', random: true };
    const answers = await Promise.all(Array.from({ length: 5 }, () => match.send(random)));

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 201]);
    const { dice } = await match.read();
    expect(answers.map(({ body }) => body.dice)).toEqual(Array(5).fill(dice));
    expect(await match.api.all(`${match.path}/actions`)).toEqual([
      { number: 1, type: 'roll', dice, random: true, undone: false },
    ]);
  });

  test('is not brought back once it has been undone', async () => {
    const match = await matchAfter([resign('a')]);
    await match.undo();
    expect(await match.send({ ...resign('a'), number: 1 })).toMatchObject({
      status: 200,
      body: { phase: 'queen-roll', nextAction: 2 },
    });
  });

  test('is out of sequence if it differs, or skips a number', async () => {
    const match = await matchAfter([roll(4, 5)]);
    for (const action of [
      { ...roll(5, 4), number: 1 },
      { type: 'roll', random: true, number: 1 },
      { ...roll(5, 4), number: 3 },
    ]) {
      const problem = await expectProblem(match.send(action), 409, 'action-out-of-sequence');
      expect(problem.detail).toContain('at action 2');
      expect(problem.match).toEqual(match.now);
    }
  });

  test('is told from its twin by its id', async () => {
    const first = { ...roll(3, 4), number: 1, id: randomUUID() };
    const match = await matchAfter([first]);

    expect((await match.send(first)).status).toBe(200);
    expect((await match.send({ ...first, id: undefined })).status).toBe(200);
    await expectProblem(match.send({ ...first, id: randomUUID() }), 409, 'action-out-of-sequence');
    await expectProblem(match.send({ ...first, number: 2 }), 409, 'id-taken');
  });

  test('loses to a rival for the same number', async () => {
    const match = await matchAfter([]);
    const rivals = [report('a'), report('b'), roll(4, 5), resign('a'), roll(2, 2)];
    const answers = await Promise.all(rivals.map((action) => match.send(action)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409]);
    expect(await server.differences(match.id)).toEqual([]);
  });
});

describe('undo', () => {
  test('goes back through a whole match, from the line that won it', async () => {
    const match = await matchAfter([], { stake: 8 });
    const positions = [];
    const withoutCounters = (answer) => ({ ...answer, nextAction: 0, version: 0 });
    for (const action of [...OPENING, ...TO_A_LINE, share(3, 3, 0)]) {
      positions.push(withoutCounters(match.now));
      await match.play(action);
    }
    expect(match.now).toMatchObject({ winner: 'a', skunk: true, endedBy: 'line' });

    for (const position of positions.reverse())
      expect(withoutCounters(await match.undo())).toEqual(position);
    expect(match.now.nextAction).toBe(11);
    expect(await server.differences(match.id)).toEqual([]);
  });

  test('takes only the last standing action, and can be sent again', async () => {
    const match = await matchAfter(OPENING);
    const undo = (number: number) => match.api.try.delete(`${match.path}/actions/${number}`);

    expect((await expectProblem(undo(2), 409, 'not-last-action')).detail).toContain('action 3');
    await expectProblem(undo(4), 409, 'not-last-action');
    await match.undo();
    expect(await undo(3)).toMatchObject({ status: 200, body: match.now });

    const actions = await match.api.all(`${match.path}/actions`);
    expect(actions.map(({ undone }) => undone)).toEqual([false, false, true]);
  });
});

describe("a match's feed", () => {
  test('gives a board the position after every action and undo', async () => {
    const match = await matchAfter(OPENING);
    const feed = await follow(match.api, `${match.path}/live`, { 'last-event-id': '3' });
    await match.play(...TO_A_LINE, share(1, 1, 4));
    await feed.reaches(match.now.version);
    await match.undo();
    await feed.reaches(match.now.version);
    feed.close();

    expect(feed.events).toEqual((await match.events()).slice(3));
    expect(feed.events.slice(-2)).toMatchObject([
      { type: 'ActionTaken', data: { number: 10, action: share(1, 1, 4) } },
      { type: 'ActionUndone', data: { number: 10, position: { phase: 'share' } } },
    ]);
    expect(match.now).toMatchObject(feed.events.at(-1).data.position);
  });

  test('is open to the public of a public club, without key ids', async () => {
    const match = await (await tableroNight(server, { club: { public: true } })).pair();
    const [started] = await match.api.withKey(null).all(`${match.path}/events`);
    expect(started).toMatchObject({ type: 'MatchStarted', data: { players: match.now.players } });
    expect(started).not.toHaveProperty('keyId');
  });
});
