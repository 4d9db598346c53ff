import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { hashOf, newSecret } from '../access/secrets.js';
import { Prisma } from '../database/prisma.js';
import type { Attempt } from '../games/attempts.js';
import { checkPlaying } from '../games/bunko/checks.js';
import { type Night, peopleHere } from '../games/bunko/night.js';
import { tablesFor } from '../games/bunko/seats.js';
import { refused } from '../http/problem.js';
import { Retries, type Written, written } from '../http/retries.js';
import type { Visit } from '../http/visit.js';
import { BunkoNights } from './bunko-nights.js';
import type { TableKeys } from './start.dto.js';

@Injectable()
export class TableKeysService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly nights: BunkoNights,
  ) {}

  async make(
    visit: Visit,
    nightId: string,
    origin: string,
    attempt?: Attempt,
  ): Promise<Written<TableKeys>> {
    const { night } = await this.nights.read(visit, nightId);
    const secrets = Array.from({ length: tablesInUse(night) }, newSecret);

    const { id: setId, recorded } = await this.retries.once(attempt, async (transaction, setId) => {
      const refusal = checkPlaying(night);
      if (refusal) throw refused(refusal);
      const common = { role: 'table', clubId: visit.club.id, nightId, setId };
      await transaction.key.createMany({
        data: secrets.map((secret, index) => ({
          ...common,
          id: randomUUID(),
          table: index + 1,
          hash: hashOf(secret),
        })),
      });
    });

    const keys = await this.prisma.key.findMany({
      where: { clubId: visit.club.id, setId },
      orderBy: { table: 'asc' },
    });
    const items = keys.map(({ id }, index) => {
      const key = recorded ? (secrets[index] ?? null) : null;
      return {
        id,
        table: index + 1,
        key,
        url: key && `${origin}/table/${nightId}/${index + 1}#key=${key}`,
      };
    });
    return written(recorded, { items, nextCursor: null });
  }
}

/** The round in hand and the next may differ, when people have just come or gone. */
function tablesInUse(night: Night): number {
  return Math.max(
    night.rounds[night.opened - 1]?.tables.length ?? 0,
    tablesFor(peopleHere(night).length),
  );
}
