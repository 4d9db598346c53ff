import { createHash, randomUUID } from 'node:crypto';
import { type ExecutionContext, Injectable, createParamDecorator } from '@nestjs/common';
import { isObject, isString } from 'class-validator';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Prisma, type Transaction } from '../database/prisma.js';
import { UnitOfWork, type Work } from '../event-store/unit-of-work.js';
import { OptionalField } from '../http/models.js';
import { refused } from '../http/problem.js';
import { uuid } from '../http/shapes.js';
import { type IdempotencyKey, idTaken } from './idempotency-key.js';

/** The base of every POST and PUT body. */
export class Retryable {
  @OptionalField(uuid, 'Chosen by the client, so that the request can be sent again safely.')
  id?: string;
}

/** The request as an idempotency key, or undefined if its body has no `id`. */
export const Idempotency = createParamDecorator(
  (_: unknown, context: ExecutionContext): IdempotencyKey | undefined => {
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

export class Repeat<Body> {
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

/** As Prisma reports one. */
interface UniqueViolation {
  readonly code?: string;
  readonly meta?: {
    readonly modelName?: string;
    readonly driverAdapterError?: { cause: { constraint?: { index?: string } } };
  };
}

/** Makes writes to ordinary tables safe to retry. Streams keep their keys in their events. */
@Injectable()
export class Retries {
  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  /** Runs `write` as one unit of work unless its key has been used. `id` is for the thing it makes. */
  async once(
    owner: { readonly id: string },
    idempotencyKey: IdempotencyKey | undefined,
    write: (work: Work, id: string) => Promise<unknown>,
  ): Promise<{ id: string; recorded: boolean }> {
    const id = idempotencyKey?.id ?? randomUUID();
    try {
      return await this.unitOfWork.run(owner, async (work) => {
        if (idempotencyKey && !(await claim(work.transaction, owner, idempotencyKey)))
          return { id, recorded: false };
        await write(work, id);
        return { id, recorded: true };
      });
    } catch (error) {
      // The client chose an id that the server once gave to something else.
      if (idempotencyKey && this.isClashOfIds(error)) throw refused(idTaken(id));
      throw error;
    }
  }

  /** The server's own ids are random, so a second row with the same one has the client's. */
  private isClashOfIds(error: unknown): boolean {
    const { code, meta } = error as UniqueViolation;
    if (code !== 'P2002' || !meta?.driverAdapterError?.cause.constraint?.index?.endsWith('_pkey'))
      return false;
    const model = meta.modelName?.replace(/^./, (letter) => letter.toLowerCase()) ?? '';
    const table = Reflect.get(this.prisma, model) as { fields: object } | undefined;
    return table !== undefined && 'id' in table.fields;
  }

  /** For a stream's command that caused no event, and so left no key in its stream. */
  async remember(key: IdempotencyKey): Promise<void> {
    await this.prisma.idempotencyKey.createMany({ data: key, skipDuplicates: true });
  }

  isRepeat(key: IdempotencyKey): Promise<boolean> {
    return isRepeat(this.prisma, key);
  }
}

/** A concurrent request with the same id blocks here, and then finds the row. */
async function claim(
  transaction: Transaction,
  owner: { readonly id: string },
  idempotencyKey: IdempotencyKey,
): Promise<boolean> {
  const { count } = await transaction.idempotencyKey.createMany({
    data: { ...idempotencyKey, ownerId: owner.id },
    skipDuplicates: true,
  });
  return count === 1 || !(await isRepeat(transaction, idempotencyKey));
}

async function isRepeat(db: Transaction, { id, digest }: IdempotencyKey): Promise<boolean> {
  const earlier = await db.idempotencyKey.findUnique({ where: { id } });
  if (earlier && earlier.digest !== digest) throw refused(idTaken(id));
  return earlier !== null;
}
