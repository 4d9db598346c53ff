import { randomUUID } from 'node:crypto';
import { Injectable, createParamDecorator } from '@nestjs/common';
import { Prisma, type Transaction } from '../database/prisma.js';
import { UnitOfWork, type Work } from '../event-store/unit-of-work.js';
import { OptionalField } from '../http/models.js';
import { refused } from '../http/problem.js';
import { uuid } from '../http/shapes.js';
import { type IdempotencyKey, idTaken } from './idempotency-key.js';
import { keyOfRequest } from './request-keys.js';

/** The base of every POST and PUT body. */
export class Retryable {
  @OptionalField(uuid, 'Chosen by the client, so that the request can be sent again safely.')
  id?: string;
}

/** The request as an idempotency key, or undefined if it has neither an `id` nor the header. */
export const Idempotency = createParamDecorator(keyOfRequest);

export class Repeat<Body> {
  constructor(readonly body: Body) {}
}

export type Written<Body> = Body | Repeat<Body>;

/** Answers with the route's own status if something was recorded, and with 200 for a repeat. */
export function written<Body>(recorded: boolean, body: Body): Written<Body> {
  return recorded ? body : new Repeat(body);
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

  /** For a write that did not store its key, such as a stream's command that caused no event. */
  async remember(key: IdempotencyKey, club: { readonly id: string } | null = null): Promise<void> {
    const data = { ...key, ownerId: club?.id };
    await this.prisma.idempotencyKey.createMany({ data, skipDuplicates: true });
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
