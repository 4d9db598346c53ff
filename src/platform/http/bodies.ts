import type { FastifyInstance, FastifyRequest } from 'fastify';
import { invalid } from './problem.js';

export const JSON_LIMIT = 2 ** 20;
const UPLOAD_LIMIT = 5 * 2 ** 20;
const MAX_DEPTH = 32;

const utf8 = new TextDecoder('utf-8', { fatal: true });

function takesUpload(config: unknown): boolean {
  return (config as { upload?: boolean } | undefined)?.upload === true;
}

/** A route that takes an upload gets the bytes, whatever their type. Every other gets JSON. */
export function parseBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (takesUpload(route.config)) route.bodyLimit = UPLOAD_LIMIT;
  });
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    let body: unknown;
    try {
      body = takesUpload(request.routeOptions.config) ? bytes : readJson(request, bytes);
    } catch (error) {
      done(error as Error);
      return;
    }
    done(null, body);
  });
}

function readJson(request: FastifyRequest, bytes: Buffer): unknown {
  if (bytes.length === 0 || request.is404) return undefined;
  if (!/^application\/([\w.-]+\+)?json\b/i.test(request.headers['content-type'] ?? '')) {
    throw invalid('', 'Send the body as JSON, with the header Content-Type: application/json.');
  }
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw invalid('', `The body is not JSON in UTF-8: ${(error as Error).message}.`);
  }
  if (isDeeperThan(MAX_DEPTH, body))
    throw invalid('', `The body may be at most ${MAX_DEPTH} levels deep.`);
  return body;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}
