import { Injectable } from '@nestjs/common';
import { Prisma } from '../database/prisma.js';
import { type Attempt, idTaken } from '../games/attempts.js';
import { refused } from '../http/problem.js';

/**
 * Writes that caused no event, because another phone had just done the same.
 * The log cannot remember their ids, yet a late retry of one must not undo a correction.
 */
@Injectable()
export class IdleAttempts {
  constructor(private readonly prisma: Prisma) {}

  async has({ id, digest }: Attempt): Promise<boolean> {
    const earlier = await this.prisma.attempt.findUnique({ where: { id } });
    if (earlier && earlier.digest !== digest) throw refused(idTaken(id));
    return earlier !== null;
  }

  async add(attempt: Attempt): Promise<void> {
    await this.prisma.attempt.createMany({ data: attempt, skipDuplicates: true });
  }
}
