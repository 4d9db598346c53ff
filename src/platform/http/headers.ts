import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** There is no Strict-Transport-Security, because a hall's own network is usually plain HTTP. */
const ON_EVERY_ANSWER = {
  // Keys travel in a header and never in a cookie, so no origin gains anything by asking.
  'access-control-allow-origin': '*',
  'access-control-expose-headers':
    'Retry-After, Content-Disposition, X-Request-Id, ETag, Allow, Date',
  // A download or a new key must not stay in a shared computer's cache. Reads with a tag replace this.
  'cache-control': 'private, no-store',
  // A page replaces this with its own.
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

const ON_A_PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
  // The wildcard does not cover Authorization.
  'access-control-allow-headers':
    'Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID, *',
  'access-control-max-age': '86400',
};

/** Swagger UI has styles in its page, and icons in its styles. */
const POLICY_OF_THE_DOCS =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

/** Takes the forms that proxies and tracers make, and nothing that could forge a line of a log. */
const REQUEST_ID = /^[\w.:=+/@-]{1,128}$/;

export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && REQUEST_ID.test(given) ? given : randomUUID();
}

export function setHeaders(reply: FastifyReply): FastifyReply {
  return reply.headers(ON_EVERY_ANSWER).header('x-request-id', reply.request.id);
}

/** CORS and the security headers. */
export function sendHeaders(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ method, url }, reply, done) => {
    setHeaders(reply);
    if (url.startsWith('/docs')) reply.header('content-security-policy', POLICY_OF_THE_DOCS);
    if (method === 'OPTIONS') void reply.headers(ON_A_PREFLIGHT).status(204).send();
    else done();
  });
}
