import { Injectable } from '@nestjs/common';
import { Roster } from '../../clubs/roster.js';
import { Prisma } from '../../database/prisma.js';
import { holdRoster } from '../../database/row-locks.js';
import type { Attempt } from '../../games/attempts.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../../http/paging.js';
import { Retries } from '../../http/retries.js';
import type { Visit } from '../../http/visit.js';
import type { Payment } from './rsvps.dto.js';

/** The organiser's ticks for who has paid. They do not change the pot, which counts who played. */
@Injectable()
export class PaymentsService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async mark(
    { club }: Visit,
    nightId: string,
    player: string,
    paid: boolean,
    attempt?: Attempt,
  ): Promise<Payment> {
    await this.retries.once(attempt, async (transaction) => {
      await holdRoster(transaction, club);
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
