import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, test } from '@jest/globals';
import { expectInvalid } from '../../../support/api.js';
import { type BunkoNight, openNight } from '../../../support/bunko-night.js';
import { follow } from '../../../support/feed.js';
import { until } from '../../../support/eventually.js';
import { useServer } from '../../../support/server.js';

const server = useServer({ HEADTABLE_HEARTBEAT_MS: '300' });

const versions = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

async function postMisses(night: BunkoNight, table: number, count: number) {
  const { nextRoll } = await night.table(table);
  const rolls = versions(nextRoll, nextRoll + count - 1).map((number) => ({
    number,
    outcome: 'miss',
  }));
  return (await night.api.post(`${night.tablePath(table)}/rolls/batch`, { rolls })).version;
}

describe('the live feed', () => {
  test('starts from now, and sends the same events as the list', async () => {
    const night = await openNight(server, { people: 4 });
    const feed = await follow(night.api, `${night.path}/live`);
    expect(feed.response.headers.get('content-type')).toContain('text/event-stream');
    expect(feed.response.headers.get('access-control-allow-origin')).toBe('*');

    const { version } = await night.roll(1, ['one', 'bunko']);
    await feed.reaches(version);
    expect(feed.ids).toEqual(versions(3, version));
    expect(feed.events).toEqual(await night.api.all(`${night.path}/events?after=2`));
    expect(feed.events.slice(2, 4)).toMatchObject([
      { type: 'BellRung', data: { round: 1, kind: 'close', cause: 'goal', table: 1 } },
      { type: 'RoundSettled', data: { round: 1 } },
    ]);
    feed.close();
  });

  test('can be followed before the night starts', async () => {
    const { club, seasonId, players } = await openNight(server, { people: 2 });
    const path = `/v1/nights/${await club.addNight(seasonId)}`;
    const feed = await follow(club.api, `${path}/live`);
    await club.api.post(`${path}/start`, { players });
    await feed.reaches(1);
    expect(feed.events).toMatchObject([{ type: 'NightStarted' }]);
    feed.close();
  });

  test('resumes without a gap or a double, from far back and while rolls pour in', async () => {
    const night = await openNight(server, { people: 8 });
    await postMisses(night, 1, 1000);
    await postMisses(night, 1, 500);
    const rolling = night.roll(2, Array(60).fill('miss'));

    const feeds = [];
    for (const after of [0, 700, 1502])
      feeds.push([after, await follow(night.api, `${night.path}/live?after=${after}`)]);
    // A browser that reconnects keeps its address, and adds the header.
    feeds.push([
      1400,
      await follow(night.api, `${night.path}/live?after=0`, { 'last-event-id': '1400' }),
    ]);

    const { version } = await rolling;
    for (const [after, feed] of feeds) {
      await feed.reaches(version);
      expect(feed.ids).toEqual(versions(after + 1, version));
      feed.close();
    }
    await expectInvalid(
      night.api.send('get', `${night.path}/live`, undefined, { 'last-event-id': 'x' }),
      '/Last-Event-ID',
    );
  });

  test("for one table leaves out the other tables' rolls, and nothing else", async () => {
    const night = await openNight(server, { people: 8 });
    const feed = await follow(night.api, `${night.path}/live?table=2`);
    await night.roll(1, ['bunko']);
    await feed.reaches((await night.roll(2, ['miss'])).version);
    expect(feed.events).toMatchObject([
      { type: 'BellRung' },
      { type: 'RollThrown', data: { table: 2 } },
    ]);
    feed.close();
  });

  test('shows the public no key ids, even beside a member who sees them', async () => {
    const night = await openNight(server, { people: 4, club: { public: true } });
    const feeds = [
      await follow(night.api, `${night.path}/live`),
      await follow(night.api.withKey(null), `${night.path}/live`),
    ];
    await night.roll(1, ['one']);
    for (const feed of feeds) await feed.reaches(3);
    expect(feeds.map(({ events }) => 'keyId' in events[0])).toEqual([true, false]);
    for (const feed of feeds) feed.close();
  });

  test('beats while nothing happens, and ends when its key is revoked', async () => {
    const night = await openNight(server, { people: 4 });
    const { id, key } = await night.api.post(`${night.club.path}/keys`, { role: 'member' });
    const feed = await follow(night.api.withKey(null), `${night.path}/live?key=${key}`);
    await until(() => feed.comments.includes(': heartbeat'));
    expect(feed.ended).toBe(false);
    await night.api.delete(`${night.club.path}/keys/${id}`);
    await until(() => feed.ended);
    expect(feed.events).toEqual([]);
  });

  test('drops a reader who has stalled, without harm to the others', async () => {
    const night = await openNight(server, { people: 160, club: { public: true } });
    const http = server.app.getHttpServer();
    const requested = once(http, 'request');
    const stalled = connect(Number(new URL(server.url).port), '127.0.0.1')
      .on('error', () => undefined)
      .pause();
    stalled.write(`GET ${night.path}/live HTTP/1.1\r\nHost: localhost\r\n\r\n`);
    const [{ socket: serverEnd }] = await requested;
    const healthy = await follow(night.api, `${night.path}/live`);

    // It takes some megabytes to fill the kernel's buffers first.
    let version = 2;
    for (let batch = 0; batch < 200 && !serverEnd.destroyed; batch++)
      version = await postMisses(night, 1 + (batch % 40), 1000);
    expect(serverEnd.destroyed).toBe(true);

    await healthy.reaches(version);
    expect(healthy.ids).toEqual(versions(3, version));
    healthy.close();
    stalled.destroy();
  }, 600_000);
});
