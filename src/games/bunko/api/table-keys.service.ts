import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type ClubCaller, makerOfNightKey } from '../../../access/caller.js';
import { hashOf, newSecret } from '../../../access/secrets.js';
import { publish } from '../../../clubs/club-events.js';
import { Prisma } from '../../../platform/database/prisma.js';
import { refused } from '../../../platform/http/problem.js';
import { type Address, reachWarnings } from '../../../platform/http/addresses.js';
import { withWarnings } from '../../../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../../../platform/idempotency/retries.js';
import { checkPlaying } from '../rules/checks.js';
import { type BunkoNight, peopleHere } from '../rules/night.js';
import { tablesFor } from '../rules/seats.js';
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
    caller: ClubCaller,
    nightId: string,
    address: Address,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<TableKeys>> {
    const { night } = await this.nights.read(caller, nightId);
    const secrets = Array.from({ length: tablesInUse(night) }, newSecret);

    const { id: setId, recorded } = await this.retries.once(
      caller.club,
      idempotencyKey,
      async (work, setId) => {
        const refusal = checkPlaying(night);
        if (refusal) throw refused(refusal);
        const common = {
          role: 'table',
          clubId: caller.club.id,
          nightId,
          setId,
          ...makerOfNightKey(caller),
        };
        const data = secrets.map((secret, index) => ({
          ...common,
          id: randomUUID(),
          table: index + 1,
          hash: hashOf(secret),
        }));
        await work.transaction.key.createMany({ data });
        for (const { id: keyId, role } of data)
          publish(work, caller.club, { type: 'KeyMade', keyId, role, playerId: null, nightId });
      },
    );

    const keys = await this.prisma.key.findMany({
      where: { clubId: caller.club.id, setId },
      orderBy: { table: 'asc' },
    });
    const items = keys.map(({ id }, index) => {
      const key = recorded ? (secrets[index] ?? null) : null;
      return {
        id,
        table: index + 1,
        key,
        url: key && `${address.url}/table/${nightId}/${index + 1}#key=${key}`,
      };
    });
    return written(recorded, withWarnings({ items, nextCursor: null }, reachWarnings(address)));
  }
}

/** The round in hand and the next may differ, when people have just come or gone. */
function tablesInUse(night: BunkoNight): number {
  return Math.max(
    night.rounds[night.opened - 1]?.tables.length ?? 0,
    tablesFor(peopleHere(night).length),
  );
}
