import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { expectInvalid, expectProblem } from '../support/api.js';
import { TestClock } from '../support/clock.js';
import { foundClub } from '../support/club.js';
import { eventually } from '../support/eventually.js';
import { useServer } from '../support/server.js';
import { startReceiver } from './receiver.js';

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

  test('can be sent a delivery again, signed with a new secret', async () => {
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
    expect(() => new Webhook(webhook.secret).verify(again.body, again.headers)).toThrow();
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
