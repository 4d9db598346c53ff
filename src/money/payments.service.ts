import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { lockRosterShared } from '../clubs/locks.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Roster } from '../players/roster.js';
import { Payment } from './payments.dto.js';

/** The organiser's ticks for who has paid. They do not change the pot, which counts who played. */
@Injectable()
export class PaymentsService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async mark(
    { club }: ClubCaller,
    nightId: string,
    player: string,
    paid: boolean,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Payment> {
    await this.retries.once(club, idempotencyKey, async ({ transaction }) => {
      await lockRosterShared(transaction, club);
      const row = { nightId, playerId: await this.roster.checkOne(club, player, transaction) };
      if (paid) await transaction.payment.createMany({ data: row, skipDuplicates: true });
      else await transaction.payment.deleteMany({ where: row });
    });

    const playerId = await this.roster.checkOne(club, player);
    const nameOf = await this.roster.names([playerId]);
    const ticks = await this.prisma.payment.count({ where: { nightId, playerId } });
    return { nightId, playerId, name: nameOf(playerId), paid: ticks > 0 };
  }

  async list(nightId: string, query: PageQuery): Promise<Page<Payment>> {
    const page = slicePage(
      await this.prisma.payment.findMany({ where: { nightId }, orderBy: { playerId: 'asc' } }),
      query,
    );
    const nameOf = await this.roster.names(page.items.map(({ playerId }) => playerId));
    return mapPage(page, (row) => ({ ...row, name: nameOf(row.playerId), paid: true }));
  }
}
