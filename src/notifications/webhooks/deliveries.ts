import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Webhook as Signer } from 'standardwebhooks';
import { CLUB_STREAM_KIND } from '../../clubs/club-events.js';
import { Database } from '../../platform/database/database.js';
import type { Webhook as WebhookRow } from '../../platform/database/generated/client.js';
import { Prisma } from '../../platform/database/prisma.js';
import { type Sql, sqlOn } from '../../platform/database/sql.js';
import type { GameEvent } from '../../platform/decider.js';
import { Publisher } from '../../platform/event-store/publisher.js';
import type { Work } from '../../platform/event-store/unit-of-work.js';
import {
  type JobContext,
  type JobKind,
  JobRunner,
  addJobsSql,
} from '../../platform/jobs/job-runner.js';
import { Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import { showTime } from '../../platform/time/times.js';
import { VERSION } from '../../platform/version.js';
import { CLUB_EVENTS } from '../feed/club-events.dto.js';
import { post } from './receiver.js';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
/** The seconds to wait after each failed try: about two days in all. */
const WAITS = [
  5,
  30,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  HOUR,
  3 * HOUR,
  6 * HOUR,
  12 * HOUR,
  DAY,
];
const TRIES_KEPT = 1000;
const DAYS_KEPT = 30;
const GONE = 410;

// In SQL, so that a Bunko stays in the statement that it shares with other rolls.
const TO_DELIVER = `
  SELECT webhooks.id AS lane, at, jsonb_build_object(
    'webhookId', webhooks.id, 'clubId', club_id, 'zone', (SELECT time_zone FROM clubs WHERE id = club_id),
    'version', version, 'at', at, 'event', data || jsonb_build_object('type', type)) AS payload
  FROM published JOIN webhooks ON club_id = stream_id
  WHERE kind = '${CLUB_STREAM_KIND}' AND active AND (coalesce(types, '{}') = '{}' OR type = ANY(types))
  ORDER BY version`;

const RECEIVER = {
  name: 'webhook-receiver',
  text: 'SELECT url, secret FROM webhooks WHERE id = $1::uuid AND active',
};

// The webhook may have been deleted or given another address meanwhile.
const RECORD_TRY = {
  name: 'record-webhook-try',
  text: `
    WITH switched_off AS (
      UPDATE webhooks SET active = false WHERE id = $1::uuid AND url = $2 AND $7::int = ${GONE}
    ), oldest AS (
      DELETE FROM webhook_deliveries WHERE webhook_id = $1 AND number <= (
        SELECT number FROM webhook_deliveries WHERE webhook_id = $1
        ORDER BY number DESC OFFSET ${TRIES_KEPT - 1} LIMIT 1)
    )
    INSERT INTO webhook_deliveries (id, webhook_id, message_id, body, try, at, status, error, next_try_at)
    SELECT gen_random_uuid(), id, $3::text, $4::text, $5::int, $6::timestamptz, $7, $8::text, $9::timestamptz
    FROM webhooks WHERE id = $1`,
};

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
  readonly event: GameEvent;
}

/** Sends a club's events to its webhooks, each at least once, and keeps a record of the tries. */
@Injectable()
export class Deliveries {
  private readonly sql: Sql;
  private readonly delivery: JobKind<Message | News>;
  private readonly pruning: JobKind<{ webhookId: string }>;

  constructor(
    private readonly prisma: Prisma,
    private readonly jobs: JobRunner,
    private readonly clock: Clock,
    private readonly settings: Settings,
    publisher: Publisher,
    database: Database,
  ) {
    this.sql = sqlOn(database.pool);
    this.delivery = jobs.register({
      name: 'webhook-delivery',
      restorable: false,
      batch: 25,
      run: (item, context) => this.deliver('body' in item ? item : messageOf(item), context),
    });
    this.pruning = jobs.register({
      name: 'webhook-pruning',
      restorable: true,
      run: ({ webhookId }) => this.prune(webhookId),
    });
    publisher.relay(addJobsSql(this.delivery, TO_DELIVER));
  }

  send(work: Work, payload: Message): Promise<void> {
    return this.jobs.add(work, this.delivery, [{ payload, lane: payload.webhookId }]);
  }

  pruneDaily(work: Work, webhookId: string): Promise<void> {
    return this.jobs.add(work, this.pruning, [{ payload: { webhookId }, at: this.inSeconds(DAY) }]);
  }

  private async deliver(message: Message, { tries, signal }: JobContext): Promise<Date | null> {
    const { webhookId: id, messageId, body } = message;
    const [webhook] = await this.sql<Pick<WebhookRow, 'url' | 'secret'>>(RECEIVER, [id]);
    if (!webhook) return null;

    const at = this.clock.now();
    const { status, error } = await post({
      url: webhook.url,
      body,
      headers: {
        'content-type': 'application/json',
        'user-agent': `Headtable/${VERSION}`,
        'webhook-id': messageId,
        'webhook-timestamp': String(Math.floor(at.getTime() / 1000)),
        'webhook-signature': new Signer(webhook.secret).sign(messageId, at, body),
      },
      allowPrivate: this.settings.webhooksAllowPrivate,
      signal,
    });
    // Being cut short by this server's own stop is not the receiver's failure.
    if (status === null) signal.throwIfAborted();

    const wait = error === null || status === GONE ? undefined : WAITS[tries - 1];
    const nextTryAt = wait === undefined ? null : this.inSeconds(wait);
    await this.sql(RECORD_TRY, [
      id,
      webhook.url,
      messageId,
      body,
      tries,
      at,
      status,
      error,
      nextTryAt,
    ]);
    return nextTryAt;
  }

  private async prune(webhookId: string): Promise<Date | null> {
    const at = { lt: this.inSeconds(-DAYS_KEPT * DAY) };
    await this.prisma.webhookDelivery.deleteMany({ where: { webhookId, at } });
    const stillThere = await this.prisma.webhook.count({ where: { id: webhookId } });
    return stillThere ? this.inSeconds(DAY) : null;
  }

  private inSeconds(seconds: number): Date {
    return new Date(this.clock.now().getTime() + seconds * 1000);
  }
}

function messageOf({ webhookId, clubId, zone, version, at, event }: News): Message {
  const body = JSON.stringify({
    version,
    type: event.type,
    at: showTime(new Date(at), zone),
    data: CLUB_EVENTS.dataOf(event),
    keyId: null,
    clubId,
  });
  // The id comes from the whole body, because versions are used again after a restore.
  const digest = createHash('sha256').update(webhookId).update(body).digest('hex');
  return { webhookId, messageId: `msg_${digest.slice(0, 32)}`, body };
}
