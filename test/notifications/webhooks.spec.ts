import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { planRetry } from '../../src/notifications/webhooks/retry-plan.js';
import { expectInvalid, expectProblem } from '../support/api.js';
import { TestClock } from '../support/clock.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { startReceiver } from './receiver.js';

test.each([
  // The status, Retry-After, the try and the chance give the seconds until the next try, and of the pause.
  [500, undefined, 1, 0, 5, null],
  [500, undefined, 1, 1, 6, null],
  [429, undefined, 2, 0.5, 33, 33],
  [502, undefined, 6, 0, 3600, 300],
  [504, 'soon', 1, 0, 5, 5],
  [429, '2', 2, 0, 30, 2],
  [503, 'Fri, 01 Jan 2027 12:10:00 GMT', 1, 0, 600, 600],
  [503, 'Fri, 01 Jan 2027 11:00:00 GMT', 1, 0, 5, null],
  [429, '99999999999999999999', 1, 0, 86_400, 86_400],
  [429, undefined, 11, 0, null, 300],
  [410, '60', 1, 0, null, null],
])('%i with Retry-After %s, on try %i', (status, retryAfter, tries, chance, wait, pause) => {
  const now = new Date('2027-01-01T12:00:00Z');
  const after = (seconds) => seconds && new Date(now.getTime() + seconds * 1000);
  const plan = planRetry({ status, error: 'No', retryAfter }, tries, now, chance);
  expect([plan.nextTryAt?.getTime(), plan.pausedUntil?.getTime()]).toEqual(
    [wait, pause].map((seconds) => after(seconds)?.getTime()),
  );
});

describe('a webhook', () => {
  const clock = new TestClock(new Date().toISOString());
  const server = useServer({ HEADTABLE_WEBHOOKS_ALLOW_PRIVATE: 'true' }, clock);

  async function hooked(status: number | null = 200, more = {}) {
    clock.set(new Date().toISOString());
    const [club, receiver] = [await foundClub(server), await startReceiver(status)];
    await club.addPlayer({ name: 'Before The Webhook' });
    const webhook = await club.api.post(`${club.path}/webhooks`, { url: receiver.url, ...more });
    const path = `/v1/webhooks/${webhook.id}`;
    const tries = (count: number) =>
      eventually(async () => {
        const found = await club.api.all(`${path}/deliveries`);
        expect(found).toHaveLength(count);
        return found;
      });
    return { club, api: club.api, receiver, webhook, path, tries };
  }

  test('gets each later event of its types, as the feed has it, signed', async () => {
    const { club, api, receiver, webhook, tries } = await hooked(204, { types: ['PlayerAdded'] });
    await club.addNight(await club.addSeason());
    await (await foundClub(server)).addPlayer();
    const playerId = await club.addPlayer();
    expect(await tries(1)).toMatchObject([
      { type: 'PlayerAdded', status: 204, succeeded: true, nextTryAt: null },
    ]);

    const [{ body, headers }, ...more] = receiver.messages;
    const last = (await api.all(`${club.path}/events`)).at(-1);
    expect(new Webhook(webhook.secret).verify(body, headers)).toEqual({ ...last, clubId: club.id });
    expect(
      server.contract.faultIn({ $ref: '#/components/schemas/WebhookEvent' }, JSON.parse(body)),
    ).toBeNull();
    expect([last.data.playerId, more]).toEqual([playerId, []]);
  });

  test('is tried again under the same id, first within ten seconds, ever more slowly for over a day', async () => {
    const { club, receiver, tries } = await hooked(302);
    await club.addPlayer();
    const waits = [];
    for (let count = 1; count < 20; count++) {
      const [{ at, nextTryAt }] = await tries(count);
      if (nextTryAt === null) break;
      waits.push((Date.parse(nextTryAt) - Date.parse(at)) / 1000);
      clock.set(nextTryAt);
    }
    expect(waits[0]).toBeLessThan(10);
    expect(waits).toEqual([...new Set(waits)].sort((one, other) => one - other));
    expect(waits.reduce((sum, wait) => sum + wait)).toBeGreaterThan(86_400);
    expect(
      new Set(receiver.messages.map(({ headers, path }) => headers['webhook-id'] + path)).size,
    ).toBe(1);
  });

  test('is switched off by a 410, and on again by the organiser', async () => {
    const { club, api, receiver, path, tries } = await hooked(410);
    await club.addPlayer();
    expect(await tries(1)).toMatchObject([{ status: 410, succeeded: false, nextTryAt: null }]);
    expect(await api.get(path)).toMatchObject({ active: false });
    await expectProblem(api.try.post(`${path}/test`), 409, 'webhook-off');
    await club.addPlayer();

    receiver.status = 200;
    await api.patch(path, { active: true });
    await api.post(`${path}/test`);
    expect(await tries(2)).toMatchObject([{ type: 'WebhookTested', succeeded: true }, {}]);
  });

  test('can be sent a delivery again, signed with a new secret and for a day with the old', async () => {
    const { club, api, receiver, webhook, path, tries } = await hooked();
    await club.addPlayer();
    const [{ id }] = await tries(1);
    const request = { id: randomUUID() };
    const { secret } = await api.post(`${path}/secret`, request);
    expect((await api.post(`${path}/secret`, request)).secret).toBe(secret);
    await api.post(`${path}/deliveries/${id}/resend`);
    await tries(2);

    const [first, again] = receiver.messages;
    expect(again.headers['webhook-id']).toBe(first.headers['webhook-id']);
    expect(new Webhook(secret).verify(again.body, again.headers)).toEqual(first.event);
    expect(new Webhook(webhook.secret).verify(again.body, again.headers)).toEqual(first.event);

    clock.advance(86_400);
    await api.post(`${path}/test`);
    await tries(3);
    const { headers, body } = receiver.messages[2];
    expect(headers['webhook-signature']).toBe(
      new Webhook(secret).sign(headers['webhook-id'], clock.now(), body),
    );
  });

  test('that asks for a rest is sent nothing until then, and loses no message and no try', async () => {
    const { club, api, receiver, path, tries } = await hooked(429);
    receiver.headers = { 'retry-after': '120' };
    await club.addPlayers(3);
    const [{ at, nextTryAt }] = await tries(1);
    expect(Date.parse(nextTryAt) - Date.parse(at)).toBe(120_000);
    expect((await api.get(path)).pausedUntil).toBe(nextTryAt);

    clock.advance(119);
    await club.addPlayer();
    const due = { lane: { endsWith: path.slice(-36) }, runAt: { lte: clock.now() } };
    await eventually(async () => expect(await server.prisma.job.count({ where: due })).toBe(0));
    expect(receiver.messages).toHaveLength(1);

    receiver.status = 200;
    clock.advance(1);
    expect((await tries(5)).map((each) => each.try).reverse()).toEqual([1, 2, 1, 1, 1]);
    expect((await api.get(path)).pausedUntil).toBeNull();
  });

  test('names the key that gave it its address', async () => {
    const { club, api, receiver, webhook, path } = await hooked();
    const [first] = await api.all(`${club.path}/keys`);
    const second = await api.post(`${club.path}/keys`, { role: 'organiser' });
    const change = async (url) => (await api.withKey(second.key).patch(path, { url })).madeBy;
    expect([webhook.madeBy, await change(receiver.url), await change(`${receiver.url}2`)]).toEqual([
      first.id,
      first.id,
      second.id,
    ]);
  });

  test('that hangs delays no other, even in its own club', async () => {
    const { club, api, receiver: hanging, path } = await hooked(null);
    const prompt = await startReceiver();
    await api.post(`${club.path}/webhooks`, { url: prompt.url });
    await club.addPlayers(5);
    await eventually(() =>
      expect([prompt.messages.length, hanging.messages.length]).toEqual([5, 1]),
    );
    await api.delete(path);
    await expectProblem(api.try.get(path), 404, 'not-found');

    // Its waiting messages must not go to another club's webhook under the same id.
    const other = await foundClub(server);
    const sameId = { id: path.slice(-36), url: prompt.url };
    expect((await other.api.try.post(`${other.path}/webhooks`, sameId)).status).toBe(409);
  });

  test('keeps its tries for 30 days', async () => {
    const { club, tries } = await hooked();
    await club.addPlayer();
    await tries(1);
    clock.advance(31 * 86_400);
    expect(await tries(0)).toEqual([]);
  });

  test('is refused past ten, and for an address or a type that cannot be', async () => {
    const { club, api, receiver } = await hooked();
    const make = (webhook = {}) =>
      api.try.post(`${club.path}/webhooks`, { url: receiver.url, ...webhook });
    await expectInvalid(make({ url: receiver.url.replace('http', 'ftp') }), '/url');
    await expectInvalid(make({ types: ['BunkoThrwn'] }), '/types/0');
    const statuses = await Promise.all(
      Array.from({ length: 11 }, async () => (await make()).status),
    );
    expect(statuses.sort()).toEqual([...Array(9).fill(201), 409, 409]);
  });
});

describe('unless the operator allows it, a loopback address', () => {
  const server = useServer();

  test.each(['127.0.0.1', 'localhost'])(
    'such as %s is refused when given, and at connection',
    async (host) => {
      const [club, receiver] = [await foundClub(server), await startReceiver()];
      const url = receiver.url.replace('127.0.0.1', host);
      await expectInvalid(club.api.try.post(`${club.path}/webhooks`, { url }), '/url');

      const { id } = await server.prisma.webhook.create({
        data: {
          id: randomUUID(),
          clubId: club.id,
          url,
          types: [],
          secret: 'whsec_c2VjcmV0',
          createdAt: new Date(),
        },
      });
      await club.api.post(`/v1/webhooks/${id}/test`);
      await eventually(async () =>
        expect((await club.api.all(`/v1/webhooks/${id}/deliveries`)).at(-1)).toMatchObject({
          status: null,
          error: expect.stringContaining('loopback'),
        }),
      );
      expect(receiver.messages).toEqual([]);
    },
  );
});
