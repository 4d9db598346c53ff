import type { Shape } from '../platform/http/shapes.js';

const bodies = new Map<string, Shape>();

/** Puts a message that webhooks are sent into the document, under its event type. */
export function documentWebhook(type: string, body: Shape): void {
  bodies.set(type, body);
}

const HEADERS = Object.entries({
  'webhook-id': 'The same on every try of one message.',
  'webhook-timestamp': 'When this try was made, in seconds since 1970.',
  'webhook-signature': "By the Standard Webhooks specification, with the webhook's secret.",
}).map(([name, description]) => ({
  name,
  in: 'header',
  required: true,
  description,
  schema: { type: 'string' },
}));

const RESPONSES = {
  '2XX': { description: 'Received.' },
  410: { description: 'Switches the webhook off.' },
  default: { description: 'It is tried again later. A redirect is not followed.' },
};

export function webhookOperations(): Record<string, object> {
  const operationOf = (type: string, { schema, example }: Shape): object => ({
    operationId: `on${type}`,
    tags: ['Organisers: Webhooks'],
    summary: `Receive ${type}`,
    security: [],
    parameters: HEADERS,
    requestBody: { required: true, content: { 'application/json': { schema, example } } },
    responses: RESPONSES,
  });
  return Object.fromEntries(
    [...bodies].map(([type, body]) => [type, { post: operationOf(type, body) }]),
  );
}
