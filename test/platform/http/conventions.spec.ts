import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid, expectProblem } from '../../support/api.js';
import { openNight } from '../../support/bunko-night.js';
import { foundClub } from '../../support/club.js';
import { follow } from '../../support/feed.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

const JSON_TYPE = { 'content-type': 'application/json' };

describe('every answer', () => {
  test('health is 200 while the database answers, and needs no key', async () => {
    expect(await server.admin.withKey(null).get('/health')).toEqual({ status: 'ok' });
  });

  test('can be read from any origin, has the security headers, and an id of its own', async () => {
    const night = await openNight(server);
    const feed = await follow(night.api, `${night.path}/live`);
    feed.close();
    const paths = ['/health', '/v1/me', '/no/such/route', '/v1/nights/%zz', '/openapi.json'];
    const responses = await Promise.all(paths.map((path) => fetch(server.url + path)));
    const headers = [feed.response, ...responses].map((one) => Object.fromEntries(one.headers));

    for (const each of headers) {
      expect(each).toMatchObject({
        'access-control-allow-origin': '*',
        'access-control-expose-headers': expect.stringMatching(/Retry-After.*X-Request-Id/),
        'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
        'x-request-id': expect.stringMatching(/^[0-9a-f-]{36}$/),
      });
      expect(each).not.toHaveProperty('strict-transport-security');
    }
    expect(new Set(headers.map((each) => each['x-request-id'])).size).toBe(headers.length);
  });

  test('a browser may send a key and any method from another origin', async () => {
    const { status, headers } = await fetch(`${server.url}/v1/clubs/${randomUUID()}`, {
      method: 'OPTIONS',
      headers: { origin: 'https://club.example', 'access-control-request-method': 'PATCH' },
    });
    expect([status, Object.fromEntries(headers)]).toMatchObject([
      204,
      {
        'access-control-allow-origin': '*',
        'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
        'access-control-allow-headers': expect.stringContaining('Authorization, Content-Type'),
      },
    ]);
  });

  test('an unknown route, a broken address and oversized headers get problem documents', async () => {
    const { admin } = server;
    await expectProblem(admin.try.get('/v1/bingo'), 404, 'not-found');
    await expectProblem(admin.try.get('/v1/%zz'), 400, 'invalid-request');
    const response = await fetch(`${server.url}/health`, { headers: { big: 'x'.repeat(20_000) } });
    expect(await response.json()).toMatchObject({ status: 413, code: 'too-large' });
  });
});

test('a request keeps an id of its own, if that is well formed', async () => {
  const idAfter = async (id: string) =>
    (await server.admin.send('get', '/health', undefined, { 'x-request-id': id })).headers[
      'x-request-id'
    ];
  for (const id of [randomUUID(), 'Root=1-67891233-abcdef01']) expect(await idAfter(id)).toBe(id);
  for (const id of ['', 'a b', '"},{"', 'x'.repeat(129)])
    expect(await idAfter(id)).toMatch(/^[0-9a-f-]{36}$/);
});

test('a wrong method is told which the address takes', async () => {
  const club = await foundClub(server);
  const answer = club.api.try.put(`${club.path}/players?limit=1`);
  await expectProblem(answer, 405, 'method-not-allowed');
  expect((await answer).headers.allow).toBe('GET, HEAD, POST');
  await expectProblem(
    club.api.try.get(`/v1/players/${randomUUID()}/erase`),
    405,
    'method-not-allowed',
  );
});

test('a write refuses a query parameter that it does not know, and changes nothing', async () => {
  const club = await foundClub(server);
  const player = `/v1/players/${await club.addPlayer({ name: 'Dolores' })}`;
  await expectInvalid(club.api.try.post(`${player}/erase?dryRun=true`), '/dryRun');
  await expectInvalid(club.api.try.patch(`${player}?force`, { name: 'Lola' }), '/force');
  await expectInvalid(club.api.try.post(`${club.path}/players/import?dryrun=true`), '/dryrun');
  expect((await club.api.get(`${player}?_cacheBuster=1`)).name).toBe('Dolores');
});

describe('a body', () => {
  const post = async (body: string, headers: Record<string, string> = JSON_TYPE) => {
    const club = await foundClub(server);
    return club.api.send('post', `${club.path}/players`, body, headers);
  };
  const nested = (levels: number) => `{"name":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`;

  test('may be 1 MiB and no more', async () => {
    const ofSize = (bytes: number) => '{"name":"Dolores"}'.padEnd(bytes);
    expect((await post(ofSize(2 ** 20))).status).toBe(201);
    const { detail } = await expectProblem(post(ofSize(2 ** 20 + 1)), 413, 'too-large');
    expect(detail).toContain('1 MiB');
  });

  test('may be 32 levels deep and no more', async () => {
    await expectInvalid(post(nested(32)), '/name');
    for (const levels of [33, 400_000])
      expect((await expectInvalid(post(nested(levels)), '')).detail).toContain('32 levels');
  });

  test('must be a JSON object with known fields, and say that it is JSON', async () => {
    await expectInvalid(post('{"name":'), '');
    await expectInvalid(post('[]'), '');
    await expectInvalid(post('name=Dolores', {}), '');
    await expectInvalid(post('{"name":"Dolores","nickname":"Lola"}'), '/nickname');
    await expectInvalid(post('{"name":"Dolores","__proto__":{"active":false}}'), '/__proto__');
  });

  test('has its names trimmed and composed, and refused if they cannot be printed', async () => {
    const named = (name: string) => post(JSON.stringify({ name }));
    expect((await named('  Zoe\u0308 ')).body.name).toBe('Zoë');
    expect((await named('🎲'.repeat(100))).status).toBe(201);
    for (const name of [' ', 'x'.repeat(101), 'a\0b', 'a\nb', '\ud83c'])
      await expectInvalid(named(name), '/name');
  });
});

describe('a list', () => {
  test('comes 100 at a time, and someone added meanwhile shifts nobody', async () => {
    const club = await foundClub(server);
    const ids = await club.addPlayers(103);
    const first = await club.api.get(`${club.path}/players`);
    await club.addPlayer({ name: 'Aaron First' });
    const second = await club.api.get(`${club.path}/players?cursor=${first.nextCursor}`);

    expect(first.items).toHaveLength(100);
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
    expect(second.nextCursor).toBeNull();
  });

  test.each(['limit=0', 'limit=1001', 'limit=1&limit=2', 'cursor=nonsense', 'page=2'])(
    'refuses ?%s',
    async (query) => {
      await expectInvalid(server.admin.try.get(`/v1/clubs?${query}`), `/${query.split('=')[0]}`);
    },
  );
});

describe('a write with an id', () => {
  test('sent again, it answers 200 with the present state and records nothing', async () => {
    const { api, path } = await foundClub(server);
    const id = randomUUID();
    const first = await api.try.post(`${path}/players`, { id, name: 'Dolores', substitute: true });
    await api.patch(`/v1/players/${id}`, { name: 'Lola' });
    const again = await api.try.post(`${path}/players`, { substitute: true, name: 'Dolores', id });

    expect([first.status, again.status, again.body.name]).toEqual([201, 200, 'Lola']);
    expect(await api.all(`${path}/players`)).toHaveLength(1);
  });

  test('sent five times at once, it is recorded once', async () => {
    const { api, path } = await foundClub(server);
    const player = { id: randomUUID(), name: 'Dolores' };
    const answers = await Promise.all(
      [1, 2, 3, 4, 5].map(() => api.try.post(`${path}/players`, player)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 201]);
  });

  test('the same id with other content, or in another club, is refused', async () => {
    const [ours, theirs] = [await foundClub(server), await foundClub(server)];
    const player = { id: randomUUID(), name: 'Dolores' };
    await ours.addPlayer(player);
    const post = ({ api, path }, body) => api.try.post(`${path}/players`, body);

    await expectProblem(post(ours, { ...player, name: 'Lola' }), 409, 'id-taken');
    await expectProblem(post(theirs, player), 409, 'id-taken');
    await expectProblem(
      post(theirs, { id: await ours.addPlayer(), name: 'Lola' }),
      409,
      'id-taken',
    );
  });

  test('a refused attempt does not use up its id', async () => {
    const club = await foundClub(server);
    const key = { id: randomUUID(), role: 'member' };
    const make = (body) => club.api.try.post(`${club.path}/keys`, body);
    await expectProblem(make({ ...key, playerId: randomUUID() }), 404, 'not-found');
    expect((await make(key)).status).toBe(201);
  });
});
