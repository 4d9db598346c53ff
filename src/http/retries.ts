import { createHash, randomUUID } from 'node:crypto';
import { type ExecutionContext, Injectable, createParamDecorator } from '@nestjs/common';
import { isObject, isString } from 'class-validator';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Prisma, type Transaction } from '../database/prisma.js';
import { type Attempt, idTaken } from '../games/attempts.js';
import { OptionalField } from './models.js';
import { refused } from './problem.js';
import { uuid } from './shapes.js';

/** The base of every POST and PUT body. */
export class Retryable {
  @OptionalField(uuid, 'Chosen by the client, so that the request can be sent again safely.')
  id?: string;
}

/** The request as an Attempt, or undefined if its body has no `id`. */
export const Attempting = createParamDecorator(
  (_: unknown, context: ExecutionContext): Attempt | undefined => {
    const { body, method, params, routeOptions } = context
      .switchToHttp()
      .getRequest<FastifyRequest>();
    const { id, ...content } = (isObject(body) && !Buffer.isBuffer(body) ? body : {}) as {
      id?: unknown;
    };
    if (!isString(id)) return undefined;
    const canonical = JSON.stringify([method, routeOptions.url, params, content], withSortedKeys);
    return {
      id: id.toLowerCase(),
      digest: createHash('sha256').update(canonical).digest('base64url'),
    };
  },
);

function withSortedKeys(_: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

class Repeat<Body> {
  constructor(readonly body: Body) {}
}

export type Written<Body> = Body | Repeat<Body>;

/** Answers with the route's own status if something was recorded, and with 200 for a repeat. */
export function written<Body>(recorded: boolean, body: Body): Written<Body> {
  return recorded ? body : new Repeat(body);
}

export function answerRepeatsWith200(fastify: FastifyInstance): void {
  fastify.addHook('preSerialization', (_, reply, payload, done) => {
    if (payload instanceof Repeat) reply.statusCode = 200;
    done(null, payload instanceof Repeat ? payload.body : payload);
  });
}

const UNIQUE_VIOLATION = 'P2002';

/** Makes writes to ordinary tables safe to retry. Streams keep their attempts in their events. */
@Injectable()
export class Retries {
  constructor(private readonly prisma: Prisma) {}

  /** Runs `write` in a transaction unless this attempt already has. `id` is for the thing it makes. */
  async once(
    attempt: Attempt | undefined,
    write: (transaction: Transaction, id: string) => Promise<unknown>,
  ): Promise<{ id: string; recorded: boolean }> {
    const id = attempt?.id ?? randomUUID();
    try {
      return await this.prisma.$transaction(async (transaction) => {
        if (attempt && !(await claim(transaction, attempt))) return { id, recorded: false };
        await write(transaction, id);
        return { id, recorded: true };
      });
    } catch (error) {
      // The client chose an id that the server once gave to something else.
      if (attempt && (error as { code?: string }).code === UNIQUE_VIOLATION)
        throw refused(idTaken(id));
      throw error;
    }
  }
}

/** A twin in another transaction makes this wait, and then find its row. */
async function claim(transaction: Transaction, attempt: Attempt): Promise<boolean> {
  const { count } = await transaction.attempt.createMany({ data: attempt, skipDuplicates: true });
  if (count === 1) return true;
  const earlier = await transaction.attempt.findUniqueOrThrow({ where: { id: attempt.id } });
  if (earlier.digest !== attempt.digest) throw refused(idTaken(attempt.id));
  return false;
}
