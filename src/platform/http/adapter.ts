import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import type { Settings } from '../settings.js';
import { JSON_LIMIT, parseBodies } from './bodies.js';
import { drainOnClose } from './drain.js';
import { requestIdOf, sendHeaders, setHeaders } from './headers.js';
import { logging } from './logging.js';
import { refuseUnreadable, sendProblem } from './problem.filter.js';
import { compressReads, tagReads } from './reads.js';

/** Long enough to upload the largest spreadsheet from a phone. */
const REQUEST_ARRIVAL_MS = 120_000;

/** Fastify, set to the API's conventions. */
export async function createAdapter(settings: Settings): Promise<FastifyAdapter> {
  const adapter = new FastifyAdapter({
    ...logging(settings),
    bodyLimit: JSON_LIMIT,
    requestTimeout: REQUEST_ARRIVAL_MS,
    trustProxy: settings.trustProxy,
    skipMiddie: true,
    // Its own 503 is not a problem document.
    return503OnClosing: false,
    genReqId: requestIdOf,
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error: Error, _: unknown, reply: FastifyReply) => {
      sendProblem(setHeaders(reply), error);
    },
  });
  const fastify = adapter.getInstance();
  sendHeaders(fastify);
  drainOnClose(fastify);
  parseBodies(fastify);
  tagReads(fastify);
  await compressReads(fastify);
  return adapter;
}
