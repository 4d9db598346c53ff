import { expect, test } from '@jest/globals';
import { expectInvalid } from '../support/api.js';
import { foundClub } from '../support/club.js';
import { furnishedClub } from '../support/furnished-club.js';
import { useSharedServer } from '../support/server.js';

const server = useSharedServer();

test('every read under /v1 refuses a parameter that it does not know, but for the calendar', async () => {
  const { addressOf, keys } = await furnishedClub(server);
  const passedOver = [];
  for (const { name, method, path, ...operation } of server.contract.operations) {
    if (method !== 'get') continue;
    const { key } = operation['x-keys'].includes('organiser') ? keys.organiser : server.admin;
    const response = await fetch(`${server.url}${addressOf(path)}?_=1&colour=red`, {
      headers: { authorization: `Bearer ${key}` },
    });
    if (response.ok) {
      passedOver.push(name);
      await response.body.cancel();
      continue;
    }
    const { code, errors } = await response.json();
    const pointers = errors?.map(({ pointer }) => pointer);
    if (code !== 'wrong-game') expect([name, pointers]).toEqual([name, ['/colour']]);
  }
  expect(passedOver.sort()).toEqual(['GET /health', 'GET /v1/clubs/{club}/calendar.ics']);
});

test('a name that begins with _ is passed over on a read, and not on a write', async () => {
  const { api, path } = await foundClub(server);
  expect(await api.get(`${path}?_=17&_cache=no`)).toEqual(await api.get(path));
  expect(await api.get(`${path}/players?_=17&limit=1`)).toEqual({ items: [], nextCursor: null });
  await expectInvalid(api.try.patch(`${path}?_=17`, { name: 'Other' }), '/_');
});

test('no download may be kept by a cache', async () => {
  const { addressOf, keys } = await furnishedClub(server);
  const downloads = server.contract.operations.filter(({ path }) => /\.(csv|xlsx)$/.test(path));
  expect(downloads.length).toBeGreaterThan(10);
  for (const { path } of downloads) {
    const { status, headers } = await keys.organiser.try.get(addressOf(path));
    expect([path, status, headers['cache-control']]).toEqual([path, 200, 'private, no-store']);
  }
});
