import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { DirectRoutes } from '../../src/access/direct-routes.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { TestClock } from '../support/clock.js';
import { useServer } from '../support/server.js';

const clock = new TestClock();
const server = useServer({}, clock);

let directAnswers = 0;
beforeAll(() => server.app.get(DirectRoutes).onAnswer(() => directAnswers++));

/** A table whose key the server has seen. */
async function knownTable() {
  const night = await openNight(server, { people: 8 });
  const { items } = await night.api.post(`${night.path}/table-keys`);
  const [api, other] = items.map(({ key }) => night.api.withKey(key));
  const keyOf = async (table) =>
    server.prisma.key.findFirstOrThrow({ where: { nightId: night.id, table } });
  await Promise.all([api.get('/v1/me'), other.get('/v1/me')]);
  const path = `${night.tablePath()}/rolls`;
  const roll = (number, outcome = 'miss') => api.try.post(path, { number, outcome });
  return { night, api, other, path, roll, keyId: (await keyOf(1)).id };
}

const DIRECTLY = 'application/json';
/** Only the plain type is tried directly. */
const BY_ITS_ROUTE = 'application/json; charset=utf-8';

function postAs(type, { api, path }, roll) {
  const headers = { 'content-type': type, 'x-request-id': 'mine' };
  return api.send('post', path, JSON.stringify(roll), headers);
}

const wholly = ({ text, headers }) => ({ text, ...headers, date: null });

test('a roll and its repeat are answered directly, just as their route would', async () => {
  const table = await knownTable();
  const before = directAnswers;
  const answers = [];
  for (const type of [DIRECTLY, DIRECTLY, BY_ITS_ROUTE])
    answers.push(await postAs(type, table, { number: 1, outcome: 'one' }));

  expect(answers.map(({ status }) => status)).toEqual([201, 200, 200]);
  expect(directAnswers - before).toBe(2);
  expect(answers.map(wholly)).toEqual(Array(3).fill(wholly(answers[2])));
});

test.each([
  ['roll-out-of-sequence', { number: 9, outcome: 'one' }],
  ['out-of-turn', { number: 2, outcome: 'one', seat: 4 }],
])('a roll that is %s is refused as by its route, and changes nothing', async (code, refused) => {
  const table = await knownTable();
  await table.roll(1);
  const stream = () => server.prisma.stream.findMany({ where: { id: table.night.id } });
  const before = await stream();

  const direct = await postAs(DIRECTLY, table, refused);

  expect(direct).toMatchObject({ status: 409, body: { code } });
  expect(wholly(direct)).toEqual(wholly(await postAs(BY_ITS_ROUTE, table, refused)));
  expect(await stream()).toEqual(before);
  const answered = directAnswers;
  expect([(await table.roll(2)).status, directAnswers - answered]).toEqual([201, 1]);
});

test('a roll at a night that has not started begins no stream', async () => {
  const { night } = await knownTable();
  const { id } = await night.api.post(`/v1/seasons/${night.seasonId}/nights`, {
    startsAt: '2027-03-02T19:00',
  });
  const roll = { number: 1, outcome: 'one' };
  const answer = night.api.try.post(`/v1/nights/${id}/rounds/1/tables/1/rolls`, roll);
  await expectProblem(answer, 409, 'night-not-playing');
  expect(await server.prisma.stream.count({ where: { id } })).toBe(0);
});

describe('a key that was good a moment ago', () => {
  test.each([
    ['a new roll', 2, 'miss'],
    ['a repeat', 1, 'miss'],
    ['a roll out of sequence', 9, 'miss'],
    ['a Bunko', 2, 'bunko'],
    ['a mistyped roll', 2, 'nonsense'],
  ])('and is revoked elsewhere gets only 401 for %s', async (_, number, outcome) => {
    const { night, roll, keyId } = await knownTable();
    await roll(1);
    await server.prisma.key.update({ where: { id: keyId }, data: { revokedAt: clock.now() } });
    const feed = await night.api.all(`${night.club.path}/events`);

    await expectProblem(roll(number, outcome), 401, 'unauthenticated');
    expect(await night.table()).toMatchObject({ nextRoll: 2 });
    expect(await night.api.all(`${night.club.path}/events`)).toEqual(feed);
  });

  test('and has expired stores nothing', async () => {
    const { night, roll, keyId } = await knownTable();
    const expiresAt = new Date(clock.now().getTime() + 1000);
    await server.prisma.key.update({ where: { id: keyId }, data: { expiresAt } });
    expect((await roll(1)).status).toBe(201);
    clock.advance(1);
    await expectProblem(roll(2), 401, 'unauthenticated');
    expect(await night.table()).toMatchObject({ nextRoll: 2 });
  });

  test('and is revoked does not harm the roll of another table beside it', async () => {
    const { night, other, roll, keyId } = await knownTable();
    await night.api.delete(`${night.club.path}/keys/${keyId}`);
    const answers = await Promise.all([
      roll(1),
      other.try.post(`${night.tablePath(2)}/rolls`, { number: 1, outcome: 'one' }),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([401, 201]);
    expect((await night.round()).tables).toMatchObject([{ nextRoll: 1 }, { nextRoll: 2 }]);
  });

  test('is still held to its own table and club', async () => {
    const [{ night, api }, { path: theirs }] = [await knownTable(), await knownTable()];
    const roll = { number: 1, outcome: 'one' };
    await expectProblem(api.try.post(`${night.tablePath(2)}/rolls`, roll), 403, 'forbidden');
    await expectProblem(api.try.post(theirs, roll), 404, 'not-found');
  });

  test('is shown the id that a player has been merged into since', async () => {
    const { night, roll } = await knownTable();
    const [into] = await night.club.addPlayers(1);
    await night.api.post(`/v1/players/${night.players[0]}/merge`, { into });
    expect(await roll(1)).toMatchObject({ status: 201, body: { roll: { playerId: into } } });
  });
});

test('a body that is not a roll reaches its route whole', async () => {
  const { api, path } = await knownTable();
  const post = (body) => api.send('post', path, body, { 'content-type': 'application/json' });
  await expectInvalid(post('{"number":1,"dice":[1,2,7]}'), '/dice/2');
  await expectInvalid(post('{"number":1,'), '');
  await expectInvalid(post(''), '/number');
});

test('a roll whose body lags behind its headers is stored', async () => {
  const { api, path } = await knownTable();
  const body = JSON.stringify({ number: 1, outcome: 'one' });
  const socket = connect({ host: '127.0.0.1', port: +new URL(server.url).port, noDelay: true });
  socket.write(
    `POST ${path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${api.key}\r\nConnection: close\r\n` +
      `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body.slice(0, 9)}`,
  );
  await pause(50);
  socket.write(body.slice(9));
  expect(await text(socket)).toMatch(/^HTTP\/1.1 201/);
});
