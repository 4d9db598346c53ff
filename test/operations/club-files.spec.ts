import { createHash, randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { sqlIn } from '../../src/platform/database/prisma.js';
import { listTables } from '../../src/platform/database/tables.js';
import { expectProblem } from '../support/api.js';
import { furnishedClub } from '../support/furnished-club.js';
import { useServer, useSharedServer } from '../support/server.js';

const [home, away] = [useSharedServer(), useServer()];

type Furnished = Awaited<ReturnType<typeof furnishedClub>>;

async function download({ night }: Furnished, key = night.api.key) {
  const headers = { authorization: `Bearer ${key}` };
  const response = await fetch(`${home.url}${night.club.path}/export`, { headers });
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

const upload = (server, file: Buffer, headers = {}) =>
  server.admin.send('post', '/v1/clubs/import', file, {
    'content-type': 'application/gzip',
    ...headers,
  });

/** Changed by someone who knows how to put the seal right. */
function forged(file: Buffer, edit: (text: string) => string) {
  const before = gunzipSync(file)
    .toString()
    .replace(/\{"sha256".*\n$/, '');
  const text = edit(before);
  expect(text).not.toBe(before);
  return gzipSync(`${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`);
}

/** Everything that an organiser can read, apart from keys and what this server sent. */
async function everyRead(api, { addressOf }: Furnished) {
  const answers = {};
  for (const operation of home.contract.operations) {
    const { method, path } = operation;
    const isJson = operation.responses[200]?.content?.['application/json'];
    if (method !== 'get' || !isJson || !path.includes('{')) continue;
    if (/keys|webhook/.test(path) || !operation['x-keys'].includes('organiser')) continue;
    const { status, body } = await api.try.get(addressOf(path));
    answers[path] = [status, body];
  }
  return answers;
}

async function rowCounts(server) {
  const sql = sqlIn(server.prisma);
  const counts = {};
  for (const { name } of await listTables(sql))
    if (name !== 'jobs') [counts[name]] = await sql(`SELECT count(*)::int FROM "${name}"`);
  return counts;
}

async function playedClub() {
  const club = await furnishedClub(home);
  const { night } = club;
  await night.api.post(`${night.tablePath()}/rolls`, {
    id: randomUUID(),
    number: 1,
    outcome: 'bunko',
  });
  await night.api.put(`${night.path}/payments/${night.players[0]}`, { amount: 500 });
  const door = await night.club.key('door', { label: 'Hall tablet' });
  await door.put(`${night.path}/arrivals/${night.players[0]}`);
  const duplicate = await night.club.addPlayer({ email: 'ann@example.org' });
  await night.api.post(`/v1/players/${duplicate}/merge`, { into: night.players[1] });
  await night.api.delete(`/v1/seasons/${await night.club.addSeason()}`);
  await night.api.post(`/v1/seasons/${night.seasonId}/next`, {});
  return club;
}

test('a club that moves reads the same, plays on, and leaves its secrets behind', async () => {
  const club = await playedClub();
  const file = await download(club);
  const text = gunzipSync(file).toString();
  expect(text.match(/^\{"table".*/gm).join()).not.toMatch(/hash|secret|token/);
  expect(text).not.toContain('whsec_');
  // The deleted season, and not the id of every roll.
  expect(text.split('{"table":"gone"')[1].match(/^\[/gm)).toHaveLength(1);

  const { status, body } = await upload(away, file, { 'idempotency-key': 'move' });
  expect([status, body]).toMatchObject([201, { id: club.night.club.id }]);
  const api = away.admin.withKey(body.organiserKey);
  const there = await everyRead(api, club);
  expect(there).toEqual(await everyRead(club.night.api, club));
  expect(Object.values(there).filter(([code]) => code === 200).length).toBeGreaterThan(30);
  expect(await away.differences()).toEqual([]);

  await expectProblem(api.withKey(club.night.api.key).try.get('/v1/me'), 401, 'unauthenticated');
  expect(await api.all(`${club.night.club.path}/webhooks`)).toMatchObject([{ active: false }]);
  await api.post(`${club.night.path}/rounds/2/bells`, { kind: 'open' });

  const repeat = await upload(away, file, { 'idempotency-key': 'move' });
  expect([repeat.status, repeat.body.organiserKey]).toEqual([200, null]);
  await expectProblem(upload(away, file), 409, 'id-taken');
});

test('an organiser deletes her own club, and its file brings it back', async () => {
  const club = await playedClub();
  const [file, before] = [await download(club), await everyRead(club.night.api, club)];
  await club.night.api.delete(club.night.club.path);
  await expectProblem(club.night.api.try.get('/v1/me'), 401, 'unauthenticated');
  const { body } = await upload(home, file);
  expect(await everyRead(home.admin.withKey(body.organiserKey), club)).toEqual(before);
});

test('a club that comes back from an earlier file has nothing of what followed', async () => {
  const club = await playedClub();
  const { night } = club;
  const file = await download(club);
  const [ann, , , dee] = night.players;
  const [earlier, later] = [await night.club.addPlayer(), await night.club.addPlayer()];
  await night.api.post(`/v1/players/${ann}/merge`, { into: earlier });
  await night.api.get(`/v1/players/${later}/statistics`);
  await night.api.post(`${night.path}/rounds/2/bells`, { kind: 'open' });
  await everyRead(night.api, club);
  await night.api.delete(night.club.path);

  const reads = [];
  const spare = randomUUID();
  for (const server of [home, away]) {
    const api = server.admin.withKey((await upload(server, file)).body.organiserKey);
    await api.post(`${night.club.path}/players`, { id: spare, name: 'Spare' });
    await api.post(`/v1/players/${dee}/merge`, { into: spare });
    await expectProblem(api.try.get(`/v1/players/${later}`), 404, 'not-found');
    reads.push([
      await api.get(`/v1/seasons/${night.seasonId}/standings`),
      await api.get(`${night.path}/rounds/2`),
    ]);
  }
  expect(reads[0]).toEqual(reads[1]);
});

describe('a file changes nothing', () => {
  let [ours, theirs]: Furnished[] = [];
  let file: Buffer;
  beforeAll(async () => {
    [ours, theirs] = [await playedClub(), await furnishedClub(away)];
    file = await download(ours);
  });
  const inEvents = (edit) =>
    forged(file, (text) => text.replace(/(?<="table":"events")[^]*/, edit));
  const player = () => ours.night.players[0];
  const neighbour = () => theirs.night.players[0];

  test.each([
    ['is cut', 400, 'cut short', () => file.subarray(0, file.length - 200)],
    [
      'is changed',
      400,
      'damaged',
      () => gzipSync(gunzipSync(file).toString().replace('"500"', '"900"')),
    ],
    ['is a roster', 400, "not a club's file", () => Buffer.from('Name\nAnn\n')],
    [
      'is from a later version',
      400,
      'newer',
      () => forged(file, (text) => text.replace('0001_init', '9999_later')),
    ],
    [
      "seats another club's player",
      400,
      'does not define it',
      () => inEvents((events) => events.replaceAll(player(), neighbour())),
    ],
    [
      'does so under another spelling',
      400,
      'does not define it',
      () =>
        inEvents((events) =>
          events.replaceAll(player(), neighbour().replaceAll('-', '').toUpperCase()),
        ),
    ],
    [
      'says that she is gone',
      409,
      'in use',
      () => inEvents((events) => `${events.replaceAll(player(), neighbour())}["${neighbour()}"]\n`),
    ],
    [
      "gives a player the id of another club's night",
      409,
      'in use',
      () => forged(file, (text) => text.replaceAll(player(), theirs.night.id)),
    ],
    ['lacks an event', 400, 'too few', () => inEvents((events) => events.replace(/\n\[.*/, ''))],
    [
      'has a key of no club',
      400,
      "not its club's",
      () =>
        forged(file, (text) =>
          text.replace(/"table":"keys".*\n/, `$&["${randomUUID()}","viewer",null,null,null]\n`),
        ),
    ],
    [
      "brings a key's hash",
      400,
      'does not know',
      () => forged(file, (text) => text.replace('"keys","columns":["id"', '$&,"hash"')),
    ],
    [
      'has an event that cannot be replayed',
      400,
      'do not fit',
      () => inEvents((events) => events.replace('"NightStarted","2"', '"RollVoided","2"')),
    ],
    [
      'unpacks without end',
      413,
      'far more',
      () => forged(file, (text) => text + ' '.repeat(2 ** 24)),
    ],
  ])('if it %s', async (_, status, words, make) => {
    const before = await rowCounts(away);
    const answer = await upload(away, make());
    expect([answer.status, answer.body.detail]).toEqual([status, expect.stringContaining(words)]);
    expect(await rowCounts(away)).toEqual(before);
  });

  test('if it is too large, which is said before it is sent', async () => {
    const headers = { authorization: `Bearer ${away.admin.key}`, 'content-length': 201 * 2 ** 20 };
    const sending = request(`${away.url}/v1/clubs/import`, { method: 'POST', headers });
    const status = await new Promise((answered) =>
      sending.on('response', ({ statusCode }) => answered(statusCode)).flushHeaders(),
    );
    sending.on('error', () => undefined).destroy();
    expect(status).toBe(413);
  });
});
