import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Page, PageQuery, mapPage, slicePage } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Roster } from '../players/roster.js';
import { totalsBy } from './accounts.js';
import { NightBooks } from './night-books.js';
import { type NewPayment, Payment } from './payments.dto.js';

/** The ticks for who has paid. Two that were made before a merge both stay, and show as one. */
@Injectable()
export class PaymentsService {
  constructor(
    private readonly books: NightBooks,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  /** A `payment` of null takes the tick back. */
  async mark(
    { club }: ClubCaller,
    nightId: string,
    player: string,
    payment: NewPayment | null,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Payment> {
    await this.retries.once(club, idempotencyKey, async ({ transaction }) => {
      await lockRosterShared(transaction, club);
      await lockNight(transaction, nightId);
      const playerId = await this.roster.checkOne(club, player, transaction);
      const { payments, terms, paidOut, storedId } = await this.books.one(transaction, nightId);
      const isRepeat =
        payment?.amount === undefined && payments.some((each) => each.playerId === playerId);
      if (payment && isRepeat) return;

      const aliases = await transaction.player.findMany({
        where: { clubId: club.id, mergedInto: playerId },
        select: { id: true },
      });
      const hers = [playerId, ...aliases.map(({ id }) => id)];
      await transaction.payment.deleteMany({ where: { nightId, playerId: { in: hers } } });
      if (!payment) return;
      const amount = payment.amount ?? (paidOut?.terms ?? terms).buyIn;
      await transaction.payment.create({ data: { nightId, playerId: storedId(playerId), amount } });
    });

    const playerId = await this.roster.checkOne(club, player);
    const nameOf = await this.roster.names([playerId]);
    const amount = (await this.paidFor(club, nightId)).get(playerId);
    return {
      nightId,
      playerId,
      name: nameOf(playerId),
      paid: amount !== undefined,
      amount: amount ?? 0,
    };
  }

  async list({ club }: ClubCaller, nightId: string, query: PageQuery): Promise<Page<Payment>> {
    const page = slicePage([...(await this.paidFor(club, nightId))].sort(), query);
    const nameOf = await this.roster.names(page.items.map(([playerId]) => playerId));
    return mapPage(page, ([playerId, amount]) => ({
      nightId,
      playerId,
      name: nameOf(playerId),
      paid: true,
      amount,
    }));
  }

  private async paidFor(club: ClubFacts, nightId: string): Promise<Map<string, number>> {
    const resolve = await this.roster.resolver(club);
    const rows = await this.prisma.payment.findMany({ where: { nightId } });
    return totalsBy(rows.map(({ playerId, amount }) => ({ playerId: resolve(playerId), amount })));
  }
}
