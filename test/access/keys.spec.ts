import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectProblem } from '../support/api.js';
import { openNight, startNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { follow } from '../support/feed.js';
import { until } from '../support/eventually.js';
import { furnishedClub } from '../support/furnished-club.js';
import { useServer } from '../support/server.js';

const server = useServer({ HEADTABLE_HEARTBEAT_MS: '50' });

describe('keys', () => {
  test('each kind says what it is', async () => {
    const { keys, parameters } = await furnishedClub(server);
    expect(await server.admin.get('/v1/me')).toMatchObject({ role: 'admin', clubId: null });
    for (const [role, api] of Object.entries(keys)) {
      expect(await api.get('/v1/me')).toEqual({
        role,
        keyId: expect.any(String),
        clubId: parameters.club,
        playerId: role === 'member' ? parameters.player : null,
        nightId: role === 'table' ? parameters.night : null,
        table: role === 'table' ? 1 : null,
      });
    }
  });

  test('a secret is shown once, and is not stored', async () => {
    const club = await foundClub(server);
    const wanted = { id: randomUUID(), role: 'scorekeeper', label: 'Door' };
    const { key } = await club.api.post(`${club.path}/keys`, wanted);
    const again = await club.api.try.post(`${club.path}/keys`, wanted);
    expect([again.status, again.body.key]).toEqual([200, null]);

    const elsewhere = [
      await club.api.all(`${club.path}/keys`),
      await club.api.patch(`/v1/keys/${wanted.id}`, { label: 'Back door' }),
      await server.prisma.key.findMany({ where: { clubId: club.id } }),
    ];
    expect(JSON.stringify(elsewhere)).toContain('Back door');
    expect(JSON.stringify(elsewhere)).not.toContain(key.slice(3));
  });

  test('a revoked key is dead at once, its feed ends, and revoking can be sent again', async () => {
    const night = await openNight(server);
    const { api, path } = night.club;
    const { id, key } = await api.post(`${path}/keys`, { role: 'member' });
    const feed = await follow(api.withKey(key), `${night.path}/live`);
    await until(() => feed.comments.includes(': heartbeat'));

    for (let times = 0; times < 2; times++)
      expect((await api.try.delete(`${path}/keys/${id}`)).status).toBe(204);
    await expectProblem(api.withKey(key).try.get('/v1/me'), 401, 'unauthenticated');
    await until(() => feed.ended);
    expect((await api.get(`/v1/keys/${id}`)).revokedAt).not.toBeNull();
    expect(await api.all(`${path}/keys`)).toMatchObject([{ role: 'organiser' }]);
  });

  test("the admin replaces an organiser's lost key", async () => {
    const { api, path } = await foundClub(server);
    const [lost] = await server.admin.all(`${path}/keys`);
    const { key } = await server.admin.post(`${path}/keys`, { role: 'organiser' });
    await server.admin.delete(`${path}/keys/${lost.id}`);

    await expectProblem(api.try.get(path), 401, 'unauthenticated');
    expect((await api.withKey(key).try.get(`${path}/players`)).status).toBe(200);
  });

  test("an organiser cannot revoke another club's key, or make one for its player", async () => {
    const [ours, theirs] = [await foundClub(server), await foundClub(server)];
    const [{ id }] = await theirs.api.all(`${theirs.path}/keys`);
    await expectProblem(ours.api.try.delete(`${ours.path}/keys/${id}`), 404, 'not-found');
    const key = { role: 'member', playerId: await theirs.addPlayer() };
    await expectProblem(ours.api.try.post(`${ours.path}/keys`, key), 404, 'not-found');
  });

  test('someone who was erased cannot be given a key, under any of her ids', async () => {
    const club = await foundClub(server);
    const [kept, merged] = await club.addPlayers(2);
    await club.api.post(`/v1/players/${merged}/merge`, { into: kept });
    const make = (playerId) => club.api.try.post(`${club.path}/keys`, { role: 'member', playerId });
    expect((await make(merged)).body.playerId).toBe(kept);

    await club.api.post(`/v1/players/${kept}/erase`);
    for (const id of [kept, merged]) await expectProblem(make(id), 409, 'player-erased');
  });

  test('only an organiser sees contact details', async () => {
    const club = await foundClub(server);
    const path = `/v1/players/${await club.addPlayer({ email: 'lola@example.org' })}`;
    expect(await club.api.get(path)).toHaveProperty('email', 'lola@example.org');
    for (const role of ['scorekeeper', 'member'])
      expect(await (await club.key(role)).get(path)).not.toHaveProperty('email');
  });

  test('a header that is not a bearer key is refused, even by a public club', async () => {
    const night = await openNight(server, { club: { public: true } });
    const read = (headers) => night.api.withKey(null).send('get', night.path, undefined, headers);
    expect((await read({})).status).toBe(200);
    expect((await read({ authorization: `bearer ${night.api.key}` })).status).toBe(200);
    for (const authorization of [night.api.key, 'Bearer', 'Basic bG9sYQ==']) {
      const { status, headers } = await read({ authorization });
      expect([status, headers['www-authenticate']]).toEqual([401, 'Bearer']);
    }
  });
});

describe('a table key', () => {
  test('reads its whole night, writes only for its table, and is nothing on another night', async () => {
    const night = await openNight(server);
    const other = await startNight(night.club, night.seasonId, night.players);
    const [, second] = await night.tableKeys();
    const roll = (table: number) =>
      second.try.post(`${night.tablePath(table)}/rolls`, { number: 1, outcome: 'one' });

    expect((await roll(2)).status).toBe(201);
    expect((await second.try.get(night.tablePath(3))).status).toBe(200);
    await expectProblem(roll(3), 403, 'forbidden');
    await expectProblem(second.try.get(other.path), 403, 'forbidden');
  });

  test('dies a day after the night is finished', async () => {
    const night = await openNight(server);
    const [table] = await night.tableKeys();
    await night.playOnPaper(1);
    await night.finish();
    const statusAfter = async (hours: number) => {
      const finishedAt = new Date(Date.now() - hours * 3_600_000);
      await server.prisma.nightProgress.update({
        where: { nightId: night.id },
        data: { finishedAt },
      });
      return (await table.try.get(night.path)).status;
    };
    expect([await statusAfter(23.9), await statusAfter(24.1)]).toEqual([200, 401]);
  });
});

describe('a key in the address', () => {
  test("opens a feed, unless it is an organiser's or the admin's, and opens nothing else", async () => {
    const { night, keys } = await furnishedClub(server);
    const nobody = night.api.withKey(null);
    const statusWith = async ({ key }) => {
      const feed = await follow(nobody, `${night.path}/live?key=${key}`);
      feed.close();
      return feed.response.status;
    };
    const callers = [keys.member, keys.table, keys.organiser, server.admin, { key: 'ht_wrong' }];
    expect(await Promise.all(callers.map(statusWith))).toEqual([200, 200, 403, 403, 401]);
    const elsewhere = nobody.try.get(`${night.path}?key=${keys.member.key}`);
    await expectProblem(elsewhere, 401, 'unauthenticated');
  });
});

describe("a club's last organiser key", () => {
  const keysOf = (club) => server.admin.all(`${club.path}/keys`);

  test('can be revoked by the admin alone', async () => {
    const club = await foundClub(server);
    const last = `${club.path}/keys/${(await keysOf(club))[0].id}`;
    await expectProblem(club.api.try.delete(last), 409, 'last-organiser-key');
    await club.api.get('/v1/me');
    await server.admin.delete(last);
    await expectProblem(club.api.try.get('/v1/me'), 401, 'unauthenticated');
  });

  test('is kept when two organisers revoke each other at once', async () => {
    for (let tries = 0; tries < 5; tries++) {
      const club = await foundClub(server);
      const organisers = [await club.key('organiser'), club.api];
      const keys = await keysOf(club);
      await Promise.all(
        organisers.map((api, index) => api.try.delete(`${club.path}/keys/${keys[index].id}`)),
      );
      expect(await keysOf(club)).toHaveLength(1);
    }
  });

  test('is not lost by erasing the player who holds it', async () => {
    const club = await foundClub(server);
    const playerId = await club.addPlayer({ name: 'Dolores' });
    const hers = await club.key('organiser', { playerId });
    await hers.delete(`${club.path}/keys/${(await keysOf(club))[0].id}`);
    await expectProblem(hers.try.post(`/v1/players/${playerId}/erase`), 409, 'last-organiser-key');
    expect((await hers.get(`/v1/players/${playerId}`)).name).toBe('Dolores');
  });
});

test('a club may have 20,000 keys, and revoking one makes room', async () => {
  const club = await foundClub(server);
  await server.prisma.$executeRaw`
    INSERT INTO keys (id, hash, role, club_id)
    SELECT gen_random_uuid(), n::text, 'member', ${club.id}::uuid FROM generate_series(1, 19998) AS n`;
  const make = () => club.api.try.post(`${club.path}/keys`, { role: 'member' });
  const { body } = await make();
  await expectProblem(make(), 409, 'too-many-keys');
  await club.api.delete(`${club.path}/keys/${body.id}`);
  expect((await make()).status).toBe(201);
});
