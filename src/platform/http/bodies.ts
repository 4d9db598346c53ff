import { isUtf8 } from 'node:buffer';
import type { FastifyInstance } from 'fastify';
import { invalid } from './problem.js';

export const JSON_LIMIT = 2 ** 20;
const UPLOAD_LIMIT = 5 * 2 ** 20;
const MAX_DEPTH = 32;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\b/i;
const NOT_LABELLED = 'Send the body as JSON, with the header Content-Type: application/json.';
const NOT_JSON = 'The body is not JSON in UTF-8.';
const TOO_DEEP = `The body may be at most ${MAX_DEPTH} levels deep.`;

function takesUpload(config: unknown): boolean {
  return (config as { upload?: boolean } | undefined)?.upload === true;
}

/** Fastify chooses a parser by the Content-Type alone, so a route that streams gives its requests this one. */
const UNREAD = 'application/x-unread';

export function streamsBody(config: unknown): boolean {
  return (config as { streams?: boolean } | undefined)?.streams === true;
}

/** A route that takes an upload gets the bytes, whatever their type. Every other gets JSON. */
export function parseBodies(fastify: FastifyInstance): void {
  fastify.addHook('onRoute', (route) => {
    if (takesUpload(route.config)) route.bodyLimit = UPLOAD_LIMIT;
    if (!streamsBody(route.config)) return;
    route.onRequest = ({ raw }, _, done) => {
      raw.headers['content-type'] = UNREAD;
      done();
    };
  });
  // Models refuse `__proto__` and `constructor` by name, as they do any unknown field.
  const parseJson = fastify.getDefaultJsonParser('ignore', 'ignore');
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(UNREAD, ({ routeOptions }, _, done) => {
    done(streamsBody(routeOptions.config) ? null : invalid('', NOT_LABELLED));
  });
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    if (takesUpload(request.routeOptions.config)) done(null, bytes);
    else if (bytes.length === 0 || request.is404) done(null);
    else if (!JSON_TYPE.test(request.headers['content-type'] ?? ''))
      done(invalid('', NOT_LABELLED));
    else if (!isUtf8(bytes)) done(invalid('', NOT_JSON));
    else {
      void parseJson(request, bytes.toString(), (error, body: unknown) => {
        if (error) done(invalid('', NOT_JSON));
        else done(isDeeperThan(MAX_DEPTH, body) ? invalid('', TOO_DEEP) : null, body);
      });
    }
  });
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}
