import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CLUB_STREAM_KIND, PRIVATE_EVENTS } from '../../clubs/club-events.js';
import { Database } from '../../platform/database/database.js';
import type { Webhook as WebhookRow } from '../../platform/database/generated/client.js';
import { Prisma } from '../../platform/database/prisma.js';
import { type Sql, sqlOn } from '../../platform/database/sql.js';
import type { GameEvent } from '../../platform/decider.js';
import type { StoredPublication } from '../../platform/event-store/publisher.js';
import { UnitOfWork, type Work } from '../../platform/event-store/unit-of-work.js';
import {
  type BatchOutcome,
  type DueJob,
  type JobKind,
  OnJob,
  OnJobBatch,
} from '../../platform/jobs/job-kind.js';
import { JobRunner } from '../../platform/jobs/job-runner.js';
import { Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import { showTime } from '../../platform/time/times.js';
import { VERSION } from '../../platform/version.js';
import { CLUB_EVENTS } from '../feed/club-events.dto.js';
import { type Reception, post } from './receiver.js';
import { GONE, type RetryPlan, planRetry } from './retry-plan.js';
import { type Secrets, signatures } from './signing.js';

const DAY = 86_400;
const TRIES_KEPT = 1000;
const DAYS_KEPT = 30;
const BATCH_SIZE = 50;
/** No more of a batch is sent after this, so that a slow receiver's tries are recorded as they happen. */
const BATCH_MS = 250;

const RECEIVER = {
  name: 'webhook-receiver',
  text: `
    SELECT url, secret, old_secrets AS "oldSecrets", paused_until AS "pausedUntil"
    FROM webhooks WHERE id = $1::uuid AND active`,
};

// The webhook may have been deleted or given another address meanwhile.
const RECORD_TRIES = {
  name: 'record-webhook-tries',
  text: `
    WITH tried AS (
      SELECT * FROM json_to_recordset($3::json) AS given (
        "messageId" text, body text, tries int, at timestamptz, status int, error text, "nextTryAt" timestamptz)
    ), stopped AS (
      UPDATE webhooks SET active = active AND NOT $4::boolean, paused_until = $5::timestamptz
      WHERE id = $1::uuid AND url = $2 AND ($4::boolean OR $5::timestamptz IS NOT NULL)
    ), oldest AS (
      DELETE FROM webhook_deliveries WHERE webhook_id = $1 AND number <= (
        SELECT number FROM webhook_deliveries WHERE webhook_id = $1
        ORDER BY number DESC OFFSET ${TRIES_KEPT} - json_array_length($3) LIMIT 1)
    )
    INSERT INTO webhook_deliveries (id, webhook_id, message_id, body, try, at, status, error, next_try_at)
    SELECT gen_random_uuid(), $1, tried.* FROM tried WHERE EXISTS (SELECT FROM webhooks WHERE id = $1)`,
};

type Receiver = Secrets & Pick<WebhookRow, 'url' | 'pausedUntil'>;

interface Try extends Message, Reception, RetryPlan {
  readonly tries: number;
  readonly at: Date;
}

export interface Message {
  readonly webhookId: string;
  readonly messageId: string;
  readonly body: string;
}

/** A club's event on its way to one webhook. */
interface News {
  readonly webhookId: string;
  readonly clubId: string;
  readonly zone: string;
  readonly version: number;
  readonly at: string;
  readonly keyId?: string | null;
  readonly event: GameEvent;
}

const DELIVERY: JobKind<Message | News> = { name: 'webhook-delivery', restorable: false };
const PRUNING: JobKind<{ webhookId: string }> = { name: 'webhook-pruning', restorable: true };

/** Sends a club's events to its webhooks, each at least once, and keeps a record of the tries. */
@Injectable()
export class Deliveries {
  private readonly sql: Sql;

  constructor(
    private readonly prisma: Prisma,
    private readonly jobs: JobRunner,
    private readonly clock: Clock,
    private readonly settings: Settings,
    unitOfWork: UnitOfWork,
    database: Database,
  ) {
    this.sql = sqlOn(database.pool);
    unitOfWork.afterPublishing((work, published) => this.queue(work, published));
  }

  send(work: Work, payload: Message): Promise<void> {
    return this.jobs.add(work, DELIVERY, [{ payload, lane: payload.webhookId }]);
  }

  pruneDaily(work: Work, webhookId: string): Promise<void> {
    return this.jobs.add(work, PRUNING, [{ payload: { webhookId }, at: this.inSeconds(DAY) }]);
  }

  /** Adds a job for each of a club's events and each webhook that wants it. */
  private async queue(work: Work, published: readonly StoredPublication[]): Promise<void> {
    const events = published.filter(({ stream }) => stream.kind === CLUB_STREAM_KIND);
    const webhooks = await work.transaction.webhook.findMany({
      where: { active: true, clubId: { in: [...new Set(events.map(({ stream }) => stream.id))] } },
      select: { id: true, clubId: true, types: true, club: { select: { timeZone: true } } },
    });
    for (const { id: webhookId, clubId, types, club } of webhooks) {
      const jobs = events
        .filter(({ stream }) => stream.id === clubId)
        .filter(({ event: { type } }) =>
          types.length === 0 ? !PRIVATE_EVENTS.includes(type) : types.includes(type),
        )
        .map(({ version, at, keyId, event }) => ({
          lane: webhookId,
          payload: {
            webhookId,
            clubId,
            zone: club.timeZone,
            version,
            at: at.toISOString(),
            keyId,
            event,
          },
        }));
      await this.jobs.add(work, DELIVERY, jobs);
    }
  }

  /** They are of one lane, and so for one webhook. */
  @OnJobBatch(DELIVERY, BATCH_SIZE)
  async deliver(
    batch: readonly DueJob<Message | News>[],
    signal: AbortSignal,
  ): Promise<BatchOutcome[]> {
    const id = batch[0]?.payload.webhookId;
    const [webhook] = await this.sql<Receiver>(RECEIVER, [id]);
    if (!webhook) return batch.map(() => null);
    const { pausedUntil: untriedUntil } = webhook;
    if (untriedUntil && untriedUntil > this.clock.now()) return batch.map(() => ({ untriedUntil }));

    const deadline = performance.now() + BATCH_MS;
    const made: Try[] = [];
    for (const { payload, tries } of batch) {
      const message = 'body' in payload ? payload : messageOf(payload);
      const tried = await this.tryOnce(webhook, message, tries, signal);
      made.push(tried);
      if (tried.status === GONE || tried.pausedUntil || performance.now() > deadline) break;
    }
    const { status, pausedUntil } = made.at(-1) as Try;
    const record = JSON.stringify(made);
    await this.sql(RECORD_TRIES, [id, webhook.url, record, status === GONE, pausedUntil]);
    return made.map(({ nextTryAt }) => nextTryAt);
  }

  private async tryOnce(
    webhook: Receiver,
    message: Message,
    tries: number,
    signal: AbortSignal,
  ): Promise<Try> {
    const { messageId, body } = message;
    const at = this.clock.now();
    const reception = await post({
      url: webhook.url,
      body,
      headers: {
        'content-type': 'application/json',
        'user-agent': `Headtable/${VERSION}`,
        'webhook-id': messageId,
        'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
        'webhook-signature': signatures(webhook, messageId, at, body),
      },
      allowPrivate: this.settings.webhooksAllowPrivate,
      signal,
    });
    // Being cut short by this server's own stop is not the receiver's failure.
    if (reception.status === null) signal.throwIfAborted();

    const plan = planRetry(reception, tries, this.clock.now(), Math.random());
    return { ...message, ...reception, ...plan, tries, at };
  }

  @OnJob(PRUNING)
  async prune({ webhookId }: { webhookId: string }): Promise<Date | null> {
    const at = { lt: this.inSeconds(-DAYS_KEPT * DAY) };
    await this.prisma.webhookDelivery.deleteMany({ where: { webhookId, at } });
    const stillThere = await this.prisma.webhook.count({ where: { id: webhookId } });
    return stillThere ? this.inSeconds(DAY) : null;
  }

  private inSeconds(seconds: number): Date {
    return new Date(this.clock.now().getTime() + seconds * 1000);
  }
}

function messageOf({ webhookId, clubId, zone, version, at, keyId = null, event }: News): Message {
  const body = JSON.stringify({
    version,
    type: event.type,
    at: showTime(new Date(at), zone),
    data: CLUB_EVENTS.dataOf(event),
    keyId,
    clubId,
  });
  // The id comes from the whole body, because versions are used again after a restore.
  const digest = createHash('sha256').update(webhookId).update(body).digest('hex');
  return { webhookId, messageId: `msg_${digest.slice(0, 32)}`, body };
}
