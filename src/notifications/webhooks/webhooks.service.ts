import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../../access/caller.js';
import { publish } from '../../clubs/club-events.js';
import { lockRosterExclusive } from '../../clubs/locks.js';
import { retireIds } from '../../clubs/retired-ids.js';
import type {
  Webhook as WebhookRow,
  WebhookDelivery as DeliveryRow,
} from '../../platform/database/generated/client.js';
import { Prisma, type Transaction } from '../../platform/database/prisma.js';
import { UnitOfWork } from '../../platform/event-store/unit-of-work.js';
import { type Page, PageQuery, findPage, mapPage, slicePage } from '../../platform/http/paging.js';
import { Problem, invalid, notFound } from '../../platform/http/problem.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../../platform/idempotency/retries.js';
import { Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import { showTime } from '../../platform/time/times.js';
import { Deliveries, type Message } from './deliveries.js';
import { objectionTo } from './receiver.js';
import { newSigningSecret, withNewSecret } from './signing.js';
import {
  Delivery,
  NewWebhook,
  QueuedMessage,
  Webhook,
  WebhookChanges,
  WebhookWithSecret,
} from './webhooks.dto.js';

const WEBHOOKS_PER_CLUB = 10;

@Injectable()
export class WebhooksService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly unitOfWork: UnitOfWork,
    private readonly deliveries: Deliveries,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async make(
    { club, keyId }: ClubCaller,
    { url, types }: NewWebhook,
    key?: IdempotencyKey,
  ): Promise<Written<WebhookWithSecret>> {
    await this.checkAddress(url);
    const { id, recorded } = await this.retries.once(club, key, async (work, id) => {
      const { webhook } = work.transaction;
      await lockRosterExclusive(work.transaction, club);
      if ((await webhook.count({ where: { clubId: club.id } })) >= WEBHOOKS_PER_CLUB)
        throw new Problem(
          'too-many-webhooks',
          `A club may have ${WEBHOOKS_PER_CLUB} webhooks. Delete one first.`,
        );
      await webhook.create({
        data: {
          id,
          clubId: club.id,
          url,
          types: types ?? [],
          secret: newSigningSecret(),
          madeBy: keyId,
          createdAt: this.clock.now(),
        },
      });
      await this.deliveries.pruneDaily(work, id);
      publish(work, club, { type: 'WebhookAdded', webhookId: id });
    });
    return written(recorded, await this.readWithSecret(club, id));
  }

  async list(club: ClubFacts, query: PageQuery): Promise<Page<Webhook>> {
    const rows = await this.prisma.webhook.findMany({
      where: { clubId: club.id },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
    return mapPage(slicePage(rows, query), (row) => showWebhook(club, row, this.clock.now()));
  }

  async read(club: ClubFacts, id: string): Promise<Webhook> {
    return showWebhook(club, await find(this.prisma, id), this.clock.now());
  }

  async change(
    { club, keyId }: ClubCaller,
    id: string,
    { url, types, active }: WebhookChanges,
  ): Promise<Webhook> {
    if (url !== undefined) await this.checkAddress(url);
    const data = { url, types: types === null ? [] : types, active };
    await this.unitOfWork.run(club, async (work) => {
      const { transaction } = work;
      const before = await find(transaction, id);
      const isMoved = url !== undefined && url !== before.url;
      const moved = isMoved && { madeBy: keyId, pausedUntil: null };
      await transaction.webhook.updateMany({ where: { id }, data: { ...data, ...moved } });
      if (!isDeepStrictEqual(await find(transaction, id), before))
        publish(work, club, { type: 'WebhookChanged', webhookId: id });
    });
    return this.read(club, id);
  }

  async remove(club: ClubFacts, id: string): Promise<void> {
    await this.unitOfWork.run(club, async (work) => {
      const { count } = await work.transaction.webhook.deleteMany({ where: { id } });
      await retireIds(work.sql, [id]);
      if (count > 0) publish(work, club, { type: 'WebhookDeleted', webhookId: id });
    });
  }

  async replaceSecret(
    club: ClubFacts,
    id: string,
    key?: IdempotencyKey,
  ): Promise<WebhookWithSecret> {
    await this.retries.once(club, key, async (work) => {
      const { transaction } = work;
      await lockRosterExclusive(transaction, club);
      const data = withNewSecret(await find(transaction, id), this.clock.now());
      await transaction.webhook.updateMany({ where: { id }, data });
      publish(work, club, { type: 'WebhookSecretReplaced', webhookId: id });
    });
    return this.readWithSecret(club, id);
  }

  test(club: ClubFacts, id: string, key?: IdempotencyKey): Promise<Written<QueuedMessage>> {
    const at = showTime(this.clock.now(), club.timeZone);
    const body = JSON.stringify({
      version: 0,
      type: 'WebhookTested',
      at,
      data: { webhookId: id },
      clubId: club.id,
    });
    const messageId = `msg_${(key?.id ?? randomUUID()).replaceAll('-', '')}`;
    return this.queue(club, { webhookId: id, messageId, body }, key);
  }

  async resend(
    club: ClubFacts,
    webhookId: string,
    id: string,
    key?: IdempotencyKey,
  ): Promise<Written<QueuedMessage>> {
    const earlier = await this.prisma.webhookDelivery.findUnique({ where: { id, webhookId } });
    if (!earlier) throw notFound('such delivery');
    return this.queue(club, { webhookId, messageId: earlier.messageId, body: earlier.body }, key);
  }

  async listDeliveries(
    club: ClubFacts,
    webhookId: string,
    query: PageQuery,
  ): Promise<Page<Delivery>> {
    const page = await findPage(query, (window) =>
      this.prisma.webhookDelivery.findMany({
        where: { webhookId },
        orderBy: { number: 'desc' },
        ...window,
      }),
    );
    return mapPage(page, (row) => showDelivery(club, row));
  }

  private async queue(
    club: ClubFacts,
    message: Message,
    key?: IdempotencyKey,
  ): Promise<Written<QueuedMessage>> {
    const { recorded } = await this.retries.once(club, key, async (work) => {
      if (!(await find(work.transaction, message.webhookId)).active)
        throw new Problem('webhook-off', 'The webhook is switched off. Set active to true first.');
      await this.deliveries.send(work, message);
    });
    return written(recorded, { messageId: message.messageId });
  }

  private async readWithSecret(club: ClubFacts, id: string): Promise<WebhookWithSecret> {
    const row = await find(this.prisma, id);
    return { ...showWebhook(club, row, this.clock.now()), secret: row.secret };
  }

  private async checkAddress(url: string): Promise<void> {
    const objection = this.settings.webhooksAllowPrivate ? null : await objectionTo(url);
    if (objection !== null) throw invalid('/url', objection);
  }
}

async function find(db: Transaction, id: string): Promise<WebhookRow> {
  const row = await db.webhook.findUnique({ where: { id } });
  if (!row) throw notFound('such webhook');
  return row;
}

function showWebhook(
  { timeZone }: ClubFacts,
  { id, clubId, url, types, active, pausedUntil, madeBy, createdAt }: WebhookRow,
  now: Date,
): Webhook {
  return {
    id,
    clubId,
    url,
    types: types.length === 0 ? null : types,
    active,
    pausedUntil: pausedUntil && pausedUntil > now ? showTime(pausedUntil, timeZone) : null,
    madeBy,
    createdAt: showTime(createdAt, timeZone),
  };
}

function showDelivery({ timeZone }: ClubFacts, row: DeliveryRow): Delivery {
  const { type, version } = JSON.parse(row.body) as { type: string; version: number };
  return {
    id: row.id,
    messageId: row.messageId,
    type,
    version,
    try: row.try,
    at: showTime(row.at, timeZone),
    status: row.status,
    succeeded: row.error === null,
    error: row.error,
    nextTryAt: row.nextTryAt && showTime(row.nextTryAt, timeZone),
  };
}
