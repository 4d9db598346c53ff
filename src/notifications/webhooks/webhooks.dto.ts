import { isString, maxLength } from 'class-validator';
import { documentWebhook } from '../../openapi/webhooks.js';
import { eventShapes } from '../../platform/http/event-types.js';
import { ChangesTo, Field, OptionalField, Shows } from '../../platform/http/models.js';
import {
  count,
  flag,
  listOf,
  nullable,
  oneOf,
  prose,
  shape,
  uuid,
  withExample,
} from '../../platform/http/shapes.js';
import { Retryable } from '../../platform/idempotency/retries.js';
import { time } from '../../platform/time/times.js';
import { CLUB_EVENTS } from '../feed/club-events.dto.js';

const url = shape<string>(
  { type: 'string', format: 'uri', maxLength: 2000 },
  'https://bot.example.org/headtable',
  'an address that begins with https:// or http://, of at most 2000 characters',
  (value) =>
    isString(value) &&
    /^https?:\/\/[!-~]+$/i.test(value) &&
    maxLength(value, 2000) &&
    URL.canParse(value),
);
const types = withExample(
  nullable(listOf(oneOf(CLUB_EVENTS.types), { min: 1, max: 100, distinct: true })),
  ['NightFinished'],
);
const ALL_TYPES =
  'Null for every type that is not for organisers alone, including those that are added later.';

export class NewWebhook extends Retryable {
  @Field(
    url,
    'Loopback, private and link-local addresses are refused, unless the operator allows them.',
  )
  url!: string;
  @OptionalField(types, ALL_TYPES) types?: string[] | null;
}

export class WebhookChanges extends ChangesTo(NewWebhook) {
  @OptionalField(flag, 'While it is false nothing is sent, and nothing is saved up.')
  active?: boolean;
}

export class WebhookAction extends Retryable {}

export class Webhook {
  @Shows(uuid) id!: string;
  @Shows(uuid) clubId!: string;
  @Shows(url) url!: string;
  @Shows(types, ALL_TYPES) types!: string[] | null;
  @Shows(withExample(flag, true), 'A receiver switches it off by answering 410.') active!: boolean;
  @Shows(
    withExample(nullable(time), null),
    'Its receiver is overloaded, and messages wait until then.',
  )
  pausedUntil!: string | null;
  @Shows(nullable(uuid), 'The key that made it or last changed its address, where that is known.')
  madeBy!: string | null;
  @Shows(time) createdAt!: string;
}

export class WebhookWithSecret extends Webhook {
  @Shows(prose('whsec_dGhpcyBpcyBvbmx5IGFuIGV4YW1wbGU='), 'For checking signatures.')
  secret!: string;
}

export class QueuedMessage {
  @Shows(prose('msg_5c0e6f1d2b7a4e3f8a9b0c1d2e3f4a5b'), 'Its `webhook-id`, the same on every try.')
  messageId!: string;
}

export class Delivery extends QueuedMessage {
  @Shows(uuid) id!: string;
  @Shows(prose('NightFinished')) type!: string;
  @Shows(withExample(count, 7), "In the club's feed; 0 for a test.") version!: number;
  @Shows(withExample(count, 1), 'Counts from 1, and from 1 again when it is resent.') try!: number;
  @Shows(time) at!: string;
  @Shows(withExample(nullable(count), 200), 'Null if nothing answered.') status!: number | null;
  @Shows(withExample(flag, true)) succeeded!: boolean;
  @Shows(withExample(nullable(prose('It answered 500.')), null)) error!: string | null;
  @Shows(withExample(nullable(time), null), 'Null if there is to be none.') nextTryAt!:
    string | null;
}

const MESSAGES = new Map(CLUB_EVENTS.entries).set('WebhookTested', {
  description: 'An organiser asked for a test. Its version is 0, and it is not in the feed.',
  fields: { webhookId: uuid },
});
for (const [type, body] of eventShapes('Webhook', MESSAGES, { clubId: uuid }).byType)
  documentWebhook(type, body);
