import { createHash, hash } from 'node:crypto';
import type { ExecutionContext } from '@nestjs/common';
import { isObject, isString } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import { v5 as uuidFromName } from 'uuid';
import { invalid } from '../http/problem.js';
import type { IdempotencyKey } from './idempotency-key.js';

export const MAX_HEADER_CHARACTERS = 255;
/** Stored ids are made with this, so it can never change. */
const HEADER_NAMESPACE = '5f0c4f0e-8f4b-4c53-9a43-6d1c2b7e9a10';

export interface KeyedRequest extends FastifyRequest {
  /** From the `Idempotency-Key` header. */
  idempotencyKey?: IdempotencyKey;
}

/** The request as an idempotency key: by its body's `id`, or else by its header. */
export function keyOfRequest(_: unknown, context: ExecutionContext): IdempotencyKey | undefined {
  const request = context.switchToHttp().getRequest<KeyedRequest>();
  const { body, method, params, routeOptions } = request;
  const { id, ...content } = (isObject(body) && !Buffer.isBuffer(body) ? body : {}) as {
    id?: unknown;
  };
  if (!isString(id)) return request.idempotencyKey;
  return { id: id.toLowerCase(), digest: digestOf([method, routeOptions.url, params, content]) };
}

/** Two senders never share a key. With `scopedToBody`, nor do two different requests of one sender. */
export function keyInHeader(
  { method, routeOptions, params, query, body }: FastifyRequest,
  text: string,
  sender: string,
  scopedToBody: boolean,
): IdempotencyKey {
  // Node reads a header as Latin-1, in which one character of UTF-8 counts as several.
  const { length } = Array.from(Buffer.from(text, 'latin1').toString());
  if (length === 0 || length > MAX_HEADER_CHARACTERS)
    throw invalid('', `Idempotency-Key must have 1 to ${MAX_HEADER_CHARACTERS} characters.`);
  const content = Buffer.isBuffer(body) ? hash('sha256', body) : (body ?? {});
  const digest = digestOf([text, method, routeOptions.url, params, query, content]);
  return {
    id: uuidFromName(`${sender} ${scopedToBody ? digest : text}`, HEADER_NAMESPACE),
    digest,
  };
}

function digestOf(parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts, withSortedKeys)).digest('base64url');
}

function withSortedKeys(_: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}
