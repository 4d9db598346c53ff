import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { seeded } from '../support/dice.js';
import { furnishedClub } from '../support/furnished-club.js';
import { useServer } from '../support/server.js';

/** For a longer search than this one, set this. */
const SEEDS = Number(process.env.STOLEN_ID_SEEDS ?? 2);
const TRIES_PER_WRITE = 2;
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

const server = useServer();

type Furnished = Awaited<ReturnType<typeof furnishedClub>>;

const clubRoutes = () =>
  server.contract.operations.filter(
    ({ path, ...route }) => route['x-keys'].includes('organiser') && !path.endsWith('/live'),
  );

async function send(
  { keys }: Furnished,
  method: string,
  address: string,
  body?: string,
  type?: string,
) {
  const response = await fetch(server.url + address, {
    method: method.toUpperCase(),
    headers: {
      authorization: `Bearer ${keys.organiser.key}`,
      ...(type && { 'content-type': type }),
    },
    body,
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok || !address.endsWith('/export'))
    return { status: response.status, text: bytes.toString() };
  // The file's first line has the time of its making, its seal follows from that, and its rows have no set order.
  const lines = gunzipSync(bytes).toString().trimEnd().split('\n');
  return { status: response.status, text: lines.slice(1, -1).sort().join('\n') };
}

/** The answer of every read that the club has. A workbook is left out, as it holds the time of its making. */
async function everyRead(club: Furnished) {
  const { nightId } = await club.keys.organiser.get(club.addressOf('/v1/matches/{match}'));
  const answers = {};
  for (const { method, path } of clubRoutes()) {
    if (method !== 'get' || path.endsWith('.xlsx')) continue;
    for (const address of [path, path.replace('{night}', nightId)].map(club.addressOf)) {
      const { status, text } = await send(club, method, address);
      answers[address] = `${status} ${text.replace(/"(serverTime|now)":"[^"]+"/g, '')}`;
    }
  }
  return answers;
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))(
  "whatever one club does with another's ids, the other's reads stay the same (seed %i)",
  async (seed) => {
    const dice = seeded(seed);
    const [theirs, ours] = [
      await furnishedClub(server, { name: 'Larch Lane' }),
      await furnishedClub(server),
    ];
    await theirs.night.playOnPaper(1);
    const before = await everyRead(theirs);
    const stolen = [...new Set(JSON.stringify(before).match(UUID))];
    // An id can be chosen only once, so those of streams are tried most.
    const streams = ['{club}', '{night}', '{match}'].map(theirs.addressOf);
    const steal = () => dice.pick(dice.chance(0.3) ? streams : stolen);
    const { nightId } = await ours.keys.organiser.get(ours.addressOf('/v1/matches/{match}'));
    const nights = [ours.night.id, nightId, await ours.night.club.addNight(ours.night.seasonId)];

    // The club itself is deleted last.
    const writes = clubRoutes().filter(
      ({ method, name }) => method !== 'get' && name !== 'DELETE /v1/clubs/{club}',
    );
    const statuses: number[] = [];
    for (const { method, path, requestBody } of dice.shuffle(
      Array(TRIES_PER_WRITE).fill(writes).flat(),
    )) {
      const address = ours.addressOf(
        path
          .replace(/\{(club|night|season|player|match|key|webhook|schedule)\}/g, (own) =>
            dice.chance(0.15) ? steal() : own,
          )
          .replace('{night}', dice.pick(nights)),
      );
      const [[type, { example }] = [undefined, {}]] = Object.entries<{ example? }>(
        requestBody?.content ?? {},
      );
      let body = example;
      if (type === 'application/json') {
        const chosen = method === 'patch' ? {} : { id: steal() };
        // The server would call a webhook's host, so no host but its own is named.
        const own = example?.url ? { url: server.url } : {};
        const given = JSON.stringify({ ...example, ...own }).replace(UUID, () =>
          dice.chance(0.4) ? steal() : dice.pick(ours.night.players),
        );
        body = JSON.stringify({ ...JSON.parse(given), ...chosen });
      }
      // A repeat is answered by reading what has the id, which must never be theirs.
      for (let times = 0; times < 2; times++) {
        const { status, text } = await send(ours, method, address, body, type);
        expect(`${method} ${address}: ${status} ${text}`).not.toMatch(/: 5\d\d |Larch Lane/);
        if (status < 300) expect(text).not.toContain(`"clubId":"${theirs.night.club.id}"`);
        statuses.push(status);
      }
    }
    expect(statuses.filter((status) => status === 201).length).toBeGreaterThan(5);
    expect(await everyRead(theirs)).toEqual(before);

    await server.admin.delete(ours.night.club.path);
    expect(await everyRead(theirs)).toEqual(before);
    expect(await server.differences()).toEqual([]);
  },
);
