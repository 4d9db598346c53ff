import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import { Prisma, type Transaction, asJson } from '../platform/database/prisma.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import { Problem, notFound } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { showStart } from '../platform/time/starts.js';
import { TERM_NAMES, moneyTermsOf, nightTermColumns } from '../seasons/money-terms.js';
import type { UnpaidNight } from './accounts.dto.js';

const NO_OWN_TERMS = nightTermColumns(Object.fromEntries(TERM_NAMES.map((name) => [name, null])));

/** A finished night keeps its terms, until it is paid out or an organiser gives it the season's again. */
@Injectable()
export class FinishedTerms {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
  ) {}

  listUnpaid(caller: ClubCaller, seasonId: string, query: PageQuery): Promise<Page<UnpaidNight>> {
    return this.list(caller, { seasonId, progress: { status: 'finished' }, payout: null }, query);
  }

  async apply(
    caller: ClubCaller,
    seasonId: string,
    nightIds: string[],
    idempotencyKey?: IdempotencyKey,
  ): Promise<Page<UnpaidNight>> {
    const where = { seasonId, id: { in: nightIds } };
    await this.retries.once(caller.club, idempotencyKey, async (work) => {
      const { transaction } = work;
      await lockRosterShared(transaction, caller.club);
      for (const id of nightIds.toSorted()) await lockUnpaid(transaction, seasonId, id);
      const season = await transaction.season.findUniqueOrThrow({ where: { id: seasonId } });
      const data = { ...NO_OWN_TERMS, seasonTerms: asJson(moneyTermsOf(season)) };
      for (const { id } of await transaction.night.updateManyAndReturn({ where, data }))
        publish(work, caller.club, { type: 'NightChanged', nightId: id, changed: [] });
    });
    return this.list(caller, where, { limit: nightIds.length });
  }

  private async list(
    { club }: ClubCaller,
    where: Generated.NightWhereInput,
    query: PageQuery,
  ): Promise<Page<UnpaidNight>> {
    const page = await findPage(query, (window) =>
      this.prisma.night.findMany({
        where,
        orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return mapPage(page, (night) => ({
      nightId: night.id,
      startsAt: showStart(night, club.timeZone),
      imported: night.imported,
      inherits: TERM_NAMES.filter((name) => night[name] === null),
    }));
  }
}

async function lockUnpaid(db: Transaction, seasonId: string, id: string): Promise<void> {
  if ((await db.night.count({ where: { id, seasonId } })) === 0)
    throw notFound(`night ${id} in this season`);
  await lockNight(db, id);
  if ((await db.nightProgress.count({ where: { nightId: id, status: 'finished' } })) === 0)
    throw new Problem(
      'night-not-finished',
      `The night ${id} is not finished, so it follows its season already.`,
    );
  if ((await db.payout.count({ where: { nightId: id } })) > 0)
    throw new Problem('already-paid-out', `The night ${id} is paid out. Take that back first.`);
}
