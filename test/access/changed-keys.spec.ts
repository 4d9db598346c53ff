import { describe, expect, test } from '@jest/globals';
import { expectProblem } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { TestClock } from '../support/clock.js';
import { useServer } from '../support/server.js';

const clock = new TestClock();
const server = useServer({}, clock);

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
