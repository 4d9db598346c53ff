import { describe, expect, test } from '@jest/globals';
import type { Api } from '../../support/api.js';
import { openNight } from '../../support/bunko-night.js';
import { foundClub } from '../../support/club.js';
import { follow } from '../../support/feed.js';
import { useSharedServer } from '../../support/server.js';

const server = useSharedServer();

const read = (api: Api, path: string, tag?: string) =>
  api.send('get', path, undefined, tag ? { 'if-none-match': tag } : {});

describe('an ETag', () => {
  test('gives 304 on standings, sheets, nights and the calendar until they change', async () => {
    const night = await openNight(server, { people: 4 });
    const paths = [
      `/v1/seasons/${night.seasonId}/standings`,
      `${night.path}/sheets`,
      night.path,
      `${night.club.path}/calendar.ics`,
    ];
    const tags = [];
    for (const path of paths) {
      const { etag } = (await read(night.api, path)).headers;
      const again = await read(night.api, path, `"another", ${etag}`);
      expect([path, again.status, again.text ?? '', again.headers.etag]).toEqual([
        path,
        304,
        '',
        etag,
      ]);
      tags.push(etag);
    }

    await night.report(1, { winner: 'a' });
    await night.finish();
    await night.api.patch(night.path, { location: 'The hall' });
    for (const [index, path] of paths.entries())
      expect([path, (await read(night.api, path, tags[index])).status]).toEqual([path, 200]);
  });

  test('is not shared by keys that see different things, and lets nobody past the guard', async () => {
    const night = await openNight(server, { people: 4, club: { public: true } });
    const nobody = night.api.withKey(null);
    const { headers } = await read(night.api, night.path);
    expect(headers).toMatchObject({
      'cache-control': 'private, no-cache',
      vary: expect.stringContaining('Authorization'),
    });

    const seen = await read(nobody, night.path, headers.etag);
    expect(seen.status).toBe(200);
    await night.api.patch(night.club.path, { public: false });
    for (const tag of [seen.headers.etag, '*'])
      expect((await read(nobody, night.path, tag)).status).toBe(401);
  });

  test('plays no part in a write', async () => {
    const club = await foundClub(server);
    const { status, headers } = await club.api.send(
      'patch',
      club.path,
      {},
      { 'if-none-match': '*' },
    );
    expect([status, headers.etag]).toEqual([200, undefined]);
  });
});

test('large reads are compressed for whoever asks, and writes and feeds never', async () => {
  const night = await openNight(server, { people: 4 });
  const gzip = { 'accept-encoding': 'gzip' };
  const rolls = Array.from({ length: 100 }, (_, index) => ({ number: index + 1, outcome: 'miss' }));
  const written = await night.api.send('post', `${night.tablePath()}/rolls/batch`, { rolls }, gzip);
  const get = (path: string, headers) =>
    night.api.send('get', night.path + path, undefined, headers);
  const packed = await get('/events', gzip);
  const plain = await get('/events', { 'accept-encoding': 'identity' });
  const small = await get('/events?limit=1', gzip);
  const feed = await follow(night.api, `${night.path}/live?after=0`, gzip);
  feed.close();

  expect([packed, plain, small, written].map(({ headers }) => headers['content-encoding'])).toEqual(
    ['gzip', undefined, undefined, undefined],
  );
  expect(packed.body).toEqual(plain.body);
  expect(feed.response.headers.get('content-encoding')).toBeNull();
});
