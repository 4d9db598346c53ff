import { once } from 'node:events';
import { type ClientRequest, request } from 'node:http';
import { afterEach, expect, test } from '@jest/globals';
import { type TestClub, foundClub } from '../support/club.js';
import { until } from '../support/eventually.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

const MIB = 2 ** 20;
const ROSTER = 'name\nDolores\n'.padEnd(20_000, '\n');
const unfinished: ClientRequest[] = [];

afterEach(() => {
  for (const upload of unfinished.splice(0)) upload.destroy();
});

/** Sends the headers, and the body only as far as the test writes it. */
function begin(path: string, key: string | null, length?: number) {
  const upload = request(server.url + path, {
    method: 'POST',
    agent: false,
    headers: {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(length && { 'content-length': length }),
    },
  });
  upload.on('error', () => undefined).flushHeaders();
  unfinished.push(upload);
  return upload;
}

const importPath = (club: TestClub) => `${club.path}/players/import?dryRun=true`;
const beginImport = (club: TestClub, length?: number) =>
  begin(importPath(club), club.api.key, length);
const statusOf = async (upload: ClientRequest) => (await once(upload, 'response'))[0].statusCode;
const importStatus = async (club: TestClub) =>
  (await club.api.send('post', importPath(club), ROSTER, { 'content-type': 'text/csv' })).status;

/** Of five that take 4 MiB each, one is refused, and by then the others hold the club's 16. */
async function fillShareOf(club: TestClub) {
  return Promise.race(Array.from({ length: 5 }, () => statusOf(beginImport(club, 4 * MIB))));
}

test('a large body is refused for its key before any of it has come', async () => {
  const [club, other] = [await foundClub(server), await foundClub(server)];
  const member = await club.key('member');
  const statuses = [
    begin(importPath(club), null, 5 * MIB),
    begin(importPath(club), null),
    begin(`${club.path}/players`, 'ht_made-up', MIB),
    begin(importPath(club), member.key, 5 * MIB),
    begin(importPath(club), other.api.key, 5 * MIB),
  ].map(statusOf);
  expect(await Promise.all(statuses)).toEqual([401, 401, 401, 403, 404]);
});

test("a club's unfinished uploads hold up its own large bodies only, until they are dropped", async () => {
  const [club, other] = [await foundClub(server), await foundClub(server)];
  expect(await fillShareOf(club)).toBe(429);

  const chunked = beginImport(club);
  chunked.write(ROSTER);
  expect(await statusOf(chunked)).toBe(429);
  expect(await importStatus(club)).toBe(429);
  expect(await importStatus(other)).toBe(200);
  await club.addPlayer();

  for (const upload of unfinished) upload.destroy();
  await until(async () => (await importStatus(club)) === 200);
});

test('a body that does not say its length is taken', async () => {
  const upload = beginImport(await foundClub(server));
  upload.end(ROSTER);
  expect(await statusOf(upload)).toBe(200);
});

test('all clubs together have a limit too', async () => {
  const clubs = [];
  while (clubs.length < 5) clubs.push(await foundClub(server));
  for (const club of clubs.slice(1)) await fillShareOf(club);
  expect(await importStatus(clubs[0])).toBe(503);
});
