import { randomUUID } from 'node:crypto';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { JSON_LIMIT, parseBodies } from './bodies.js';
import { sendProblem } from './problem.filter.js';
import { answerRepeatsWith200 } from './retries.js';

/** Fastify, set to the API's conventions. */
export function createAdapter(): FastifyAdapter {
  const adapter = new FastifyAdapter({
    bodyLimit: JSON_LIMIT,
    skipMiddie: true,
    logger: { level: 'warn' },
    genReqId: () => randomUUID(),
    frameworkErrors: (error: Error, _: unknown, reply: FastifyReply) => {
      sendProblem(reply, error);
    },
  });
  // Keys travel in a header and never in a cookie, so no origin gains anything by asking.
  adapter.enableCors({
    origin: '*',
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['Retry-After', 'Content-Disposition'],
    maxAge: 86_400,
  });
  const fastify = adapter.getInstance();
  parseBodies(fastify);
  answerRepeatsWith200(fastify);
  return adapter;
}
