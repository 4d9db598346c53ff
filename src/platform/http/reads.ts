import { hash } from 'node:crypto';
import { fastifyCompress } from '@fastify/compress';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** Below this, compressing costs more time than the bytes would. */
const COMPRESS_FROM_BYTES = 4096;

const ON_A_READ = {
  // Only the reader's own cache may keep it, and must ask before each use.
  'cache-control': 'private, no-cache',
  vary: 'Authorization, Accept-Encoding',
};

export function isRead({ method }: Pick<FastifyRequest, 'method'>): boolean {
  return method === 'GET' || method === 'HEAD';
}

/** Whether an `If-Match` or `If-None-Match` header names a tag, with or without its `W/`. */
export function namesTag(header: string | undefined, tag: string): boolean {
  return header === '*' || header?.includes(tag.replace('W/', '')) === true;
}

/**
 * Answers 304 to a reader who already has what she would get. The tag is a hash of the answer,
 * so it is never stale, and two keys share one only if they see the same.
 * Fastify's own plugin would also hash every roll, and answer a write or a refusal with 304.
 */
export function tagReads(fastify: FastifyInstance): void {
  fastify.addHook('onSend', (request, reply, body, done) => {
    const isWhole = typeof body === 'string' || Buffer.isBuffer(body);
    if (!isRead(request) || reply.statusCode !== 200 || !isWhole || reply.hasHeader('etag')) {
      done();
      return;
    }
    const tag = `"${hash('sha1', body, 'base64url')}"`;
    // The tag is weak because the answer may yet be compressed.
    void reply.headers(ON_A_READ).header('etag', `W/${tag}`);
    if (namesTag(request.headers['if-none-match'], tag)) {
      reply.statusCode = 304;
      done(null, '');
    } else done();
  });
}

/** It must be awaited before any route is added. */
export async function compressReads(fastify: FastifyInstance): Promise<void> {
  fastify.addHook('onRoute', (route) => {
    if (route.method !== 'GET') route.compress = false;
  });
  await fastify.register(fastifyCompress, {
    encodings: ['br', 'gzip'],
    threshold: COMPRESS_FROM_BYTES,
    globalDecompression: false,
  });
}
