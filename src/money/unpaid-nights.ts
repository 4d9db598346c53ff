import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { lockRosterShared } from '../clubs/locks.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Page, PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { showTime } from '../platform/time/times.js';
import { TERM_NAMES, keptTermColumns, moneyTermsOf } from '../seasons/money-terms.js';
import type { TermsToKeep, UnpaidNight } from './accounts.dto.js';

function unpaidIn(seasonId: string): Generated.NightWhereInput {
  return { seasonId, progress: { status: 'finished' }, payout: null };
}

/** The finished nights that are not paid out, which a change to their season's money would reach. */
@Injectable()
export class UnpaidNights {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
  ) {}

  async list({ club }: ClubCaller, seasonId: string, query: PageQuery): Promise<Page<UnpaidNight>> {
    const page = await findPage(query, (window) =>
      this.prisma.night.findMany({
        where: unpaidIn(seasonId),
        orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return mapPage(page, (night) => ({
      nightId: night.id,
      startsAt: showTime(night.startsAt, club.timeZone),
      inherits: TERM_NAMES.filter((name) => night[name] === null),
    }));
  }

  /** Gives them the season's present terms as their own. */
  async keep(
    { club }: ClubCaller,
    seasonId: string,
    { fields = TERM_NAMES }: TermsToKeep,
    idempotencyKey?: IdempotencyKey,
  ): Promise<void> {
    await this.retries.once(club, idempotencyKey, async ({ transaction }) => {
      await lockRosterShared(transaction, club);
      const terms = moneyTermsOf(
        await transaction.season.findUniqueOrThrow({ where: { id: seasonId } }),
      );
      const nights = await transaction.night.findMany({ where: unpaidIn(seasonId) });
      for (const name of fields) {
        const ids = nights.filter((night) => night[name] === null).map(({ id }) => id);
        await transaction.night.updateMany({
          where: { id: { in: ids } },
          data: keptTermColumns(terms, [name]),
        });
      }
    });
  }
}
