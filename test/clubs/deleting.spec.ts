import { expect, test } from '@jest/globals';
import { sqlIn } from '../../src/platform/database/prisma.js';
import { listTables } from '../../src/platform/database/tables.js';
import { expectProblem } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { furnishedClub } from '../support/furnished-club.js';
import { useServer } from '../support/server.js';

const server = useServer();

/** Neither holds a name or a place. A job whose row has gone ends when it next runs. */
const OUTLIVE_A_CLUB = ['attempts', 'jobs'];

async function rowCounts() {
  const sql = sqlIn(server.prisma);
  const counts = {};
  for (const { name } of await listTables(sql))
    if (!OUTLIVE_A_CLUB.includes(name))
      [counts[name]] = await sql(`SELECT count(*)::int FROM "${name}"`);
  return counts;
}

test("deleting a club leaves no row of it in any table, and another club's as they were", async () => {
  const theirs = await furnishedClub(server);
  const before = await rowCounts();
  const { night, keys } = await furnishedClub(server, { public: true });
  await night.api.post(`/v1/players/${await night.club.addPlayer()}/merge`, {
    into: night.players[0],
  });
  await night.api.put(`${night.path}/arrivals/${night.players[0]}`);
  await keys.member.withKey(null).get(night.path);

  await server.admin.delete(night.club.path);
  expect(await rowCounts()).toEqual(before);
  await expectProblem(keys.organiser.try.get('/v1/me'), 401, 'unauthenticated');
  await expectProblem(keys.member.withKey(null).try.get(night.path), 401, 'unauthenticated');
  await expectProblem(server.admin.try.delete(night.club.path), 404, 'not-found');
  expect((await theirs.night.api.get(theirs.night.path)).status).toBe('playing');
  await expect(server.prisma.event.deleteMany()).rejects.toMatchObject({
    message: expect.stringContaining('append-only'),
  });
});

test("deleting a club whose players have the ids of another's streams leaves that one whole", async () => {
  const { night, parameters } = await furnishedClub(server);
  const { match } = parameters as { match?: string };
  const before = await rowCounts();
  const ours = await foundClub(server);
  for (const id of [night.id, night.club.id, match]) await ours.addPlayer({ id });

  await server.admin.delete(ours.path);
  expect(await rowCounts()).toEqual(before);
  expect(await server.differences()).toEqual([]);
});
