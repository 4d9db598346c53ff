import { Injectable } from '@nestjs/common';
import { Prisma } from '../../../platform/database/prisma.js';
import { refused } from '../../../platform/http/problem.js';
import { type IdempotencyKey, idTaken } from '../../../platform/idempotency/idempotency-key.js';

/**
 * Writes that caused no event, because another phone had just done the same.
 * The log cannot remember their ids, yet a late retry of one must not undo a correction.
 */
@Injectable()
export class IdleAttempts {
  constructor(private readonly prisma: Prisma) {}

  async has({ id, digest }: IdempotencyKey): Promise<boolean> {
    const earlier = await this.prisma.idempotencyKey.findUnique({ where: { id } });
    if (earlier && earlier.digest !== digest) throw refused(idTaken(id));
    return earlier !== null;
  }

  async add(idempotencyKey: IdempotencyKey): Promise<void> {
    await this.prisma.idempotencyKey.createMany({ data: idempotencyKey, skipDuplicates: true });
  }
}
