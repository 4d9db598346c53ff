import { randomUUID } from 'node:crypto';
import type { BunkoNight } from '../../support/bunko-night.js';
import type { TestServer } from '../../support/server.js';
import { ORGANISER } from '../callers.js';

const WEBHOOK = '/v1/webhooks/{webhook}';
const FEED_READERS = ['organiser', 'scorekeeper', 'member'];

export const whoMay = {
  'GET /v1/clubs/{club}/events': FEED_READERS,
  'GET /v1/clubs/{club}/live': FEED_READERS,
  'POST /v1/clubs/{club}/webhooks': ORGANISER,
  'GET /v1/clubs/{club}/webhooks': ORGANISER,
  [`GET ${WEBHOOK}`]: ORGANISER,
  [`PATCH ${WEBHOOK}`]: ORGANISER,
  [`DELETE ${WEBHOOK}`]: ORGANISER,
  [`POST ${WEBHOOK}/secret`]: ORGANISER,
  [`POST ${WEBHOOK}/test`]: ORGANISER,
  [`GET ${WEBHOOK}/deliveries`]: ORGANISER,
  [`POST ${WEBHOOK}/deliveries/{delivery}/resend`]: ORGANISER,
};

/** Stored directly, as the API takes no loopback address and a test must name no other. */
export async function furnish({ api, club }: BunkoNight) {
  const { prisma, url } = api.target as TestServer;
  const [webhook, delivery, at] = [randomUUID(), randomUUID(), new Date()];
  const body = JSON.stringify({ version: 0, type: 'WebhookTested' });
  await prisma?.webhook.create({
    data: {
      id: webhook,
      clubId: club.id,
      url,
      types: ['PayoutRecorded'],
      secret: 'whsec_c2VjcmV0',
      createdAt: at,
      deliveries: { create: { id: delivery, messageId: 'msg_1', body, try: 1, at, status: 200 } },
    },
  });
  return { webhook, delivery };
}
