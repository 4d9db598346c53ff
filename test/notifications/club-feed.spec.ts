import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { Api, expectProblem } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { foundClub } from '../support/club.js';
import { createDatabase, describeOnPostgresServer } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { follow } from '../support/feed.js';
import { NodeProcess, ServerProcess, forThisTest } from '../support/headtable-process.js';
import { useServer } from '../support/server.js';
import { startReceiver } from './receiver.js';

const ALLOW = { HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: 'true' };
const server = useServer(ALLOW);
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

test("a club's feed tells of a night by ids, and nothing of ordinary rolls, repeats or refusals", async () => {
  const night = await openNight(server, { people: 4 });
  const { api, club } = night;
  const live = await follow(await club.key('member'), `${club.path}/live?after=0`);
  await night.roll(1, ['one', 'two', 'bunko']);
  await night.finish();
  await night.finish();
  await expectProblem(api.try.patch(night.path, { cancelled: true }), 409, 'already-started');

  const all = await api.all(`${club.path}/events`);
  expect(all.map(({ version }) => version)).toEqual(upTo(11));
  const { keyId: organiser } = await api.get('/v1/me');
  expect(all.map(({ keyId }) => keyId)).toEqual(Array(11).fill(organiser));
  const events = all.filter(({ type }) => type !== 'KeyMade');
  expect(events.map(({ type }) => type)).toEqual([
    'SeasonAdded',
    ...Array(4).fill('PlayerAdded'),
    ...['NightScheduled', 'NightStarted', 'BunkoThrown', 'RoundSettled', 'NightFinished'],
  ]);
  expect(events[7].data).toEqual({
    nightId: night.id,
    round: 1,
    table: 1,
    playerId: night.players[0],
  });
  expect(JSON.stringify(events)).not.toContain('Player 0');
  await live.reaches(11);
  live.close();
  expect([live.ids, live.events]).toEqual([events.map(({ version }) => version), events]);
});

test("the manual's bot announces a Bunko and a night's results", async () => {
  const manual = readFileSync(new URL('../../docs/webhooks.md', import.meta.url), 'utf8');
  const code = /```js\n(.*?)```/s
    .exec(manual)[1]
    .replace(
      'standardwebhooks',
      new URL('../../node_modules/standardwebhooks/dist/index.js', import.meta.url).href,
    );
  const night = await openNight(server, { people: 4 });
  const { api, club } = night;
  const { id, secret } = await api.post(`${club.path}/webhooks`, {
    url: (await startReceiver()).url,
  });
  const bot = new NodeProcess(['--input-type=module', '--eval', code], {
    PORT: '0',
    HEADTABLE_URL: server.url,
    MEMBER_KEY: (await club.key('member')).key,
    WEBHOOK_SECRET: secret,
  });
  const [, port] = await bot.prints(/port (\d+)/);
  const url = `http://127.0.0.1:${port}`;
  await api.patch(`/v1/webhooks/${id}`, { url });
  expect((await fetch(url, { method: 'POST', body: '{"type":"BunkoThrown"}' })).status).toBe(400);

  await night.roll(1, ['bunko']);
  await night.finish();
  await bot.prints(/4\. |3\. Player 0004/);
  expect(bot.stdout).toContain('BUNKO! Player 0001, at table 1 in round 1.');
  expect(bot.stdout).toContain('1. Player 0001, with 1 won');
});

describeOnPostgresServer('with two replicas, concurrent writers and a kill', () => {
  test('the feed has no gap, and every event reaches the receiver, signed', async () => {
    const { env } = forThisTest(await createDatabase());
    const replicas = await Promise.all(
      [0, 1].map(() => new ServerProcess({ ...env, ...ALLOW }).start()),
    );
    const [club, receiver] = [await foundClub(replicas[0]), await startReceiver(null)];
    const { secret } = await club.api.post(`${club.path}/webhooks`, { url: receiver.url });
    const [doomed, survivor] = replicas.map((replica) => new Api(replica, club.api.key));

    const ids = upTo(60).map(() => randomUUID());
    const add = (api: Api, id: string) => api.post(`${club.path}/players`, { id, name: 'Ada' });
    await Promise.all(ids.slice(0, 20).map((id, index) => add(index % 2 ? doomed : survivor, id)));
    // Each replica is now in the middle of a delivery.
    await eventually(() => expect(receiver.messages.length).toBeGreaterThan(1));
    const writes = ids
      .slice(20)
      .map((id, index) => add(index % 2 ? doomed : survivor, id).catch(() => add(survivor, id)));
    await Promise.race(writes);
    await replicas[0].process.signal('SIGKILL');
    receiver.messages.length = 0;
    receiver.status = 200;
    await Promise.all(writes);

    // The first event is the webhook's own.
    const versions = upTo(61).slice(1);
    const events = await survivor.all(`${club.path}/events?after=1`);
    expect(events.map(({ version }) => version)).toEqual(versions);
    expect(events.map(({ data }) => data.playerId).sort()).toEqual(ids.sort());
    await eventually(() => {
      const verified = receiver.messages.map(({ body, headers }) =>
        new Webhook(secret).verify(body, headers),
      );
      expect(new Set(verified.map(({ version }) => version))).toEqual(new Set(versions));
    }, 90);
  });
});
