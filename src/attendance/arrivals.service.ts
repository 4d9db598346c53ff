import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterShared } from '../clubs/locks.js';
import { Prisma } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../platform/http/paging.js';
import { invalid } from '../platform/http/problem.js';
import { type Warning, withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Roster } from '../players/roster.js';
import { checkTakesAnswers, readReplies } from './guest-lists.js';
import type { Arrival, NewArrival } from './rsvps.dto.js';
import { whoIsComing } from './who-is-coming.js';

/** Ticks at the door. Several volunteers may make the same one, and it counts once. */
@Injectable()
export class ArrivalsService {
  constructor(
    private readonly prisma: Prisma,
    private readonly unitOfWork: UnitOfWork,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async tick(
    caller: ClubCaller,
    nightId: string,
    player: string,
    { sitsWith: friend }: NewArrival,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Arrival> {
    const { club } = caller;
    await this.retries.once(club, idempotencyKey, async (work) => {
      const { transaction } = work;
      await lockRosterShared(transaction, club);
      const playerId = await this.roster.checkOne(club, player, transaction);
      const sitsWith = friend && (await this.roster.checkOne(club, friend, transaction));
      if (sitsWith === playerId) throw invalid('/sitsWith', 'Must be someone else.');

      const where = { nightId, playerId };
      const made = await transaction.arrival.createMany({
        data: { ...where, sitsWith },
        skipDuplicates: true,
      });
      const was = await transaction.arrival.findFirst({ where });
      if (made.count === 0 && (sitsWith === undefined || sitsWith === was?.sitsWith)) return;
      await checkTakesAnswers(transaction, nightId);
      await this.roster.checkNotErased([playerId], transaction);
      await transaction.arrival.updateMany({ where, data: { sitsWith } });
      publish(work, club, { type: 'ArrivalChanged', nightId, playerId });
    });
    const arrival = await this.read(caller, nightId, player);
    if (!arrival.arrived) return arrival;
    const inactive = await this.roster.warnOfInactive([arrival.playerId]);
    return withWarnings(arrival, [...inactive, ...(await this.warningsOf(arrival))]);
  }

  async untick(caller: ClubCaller, nightId: string, player: string): Promise<Arrival> {
    const { club } = caller;
    await this.unitOfWork.run(club, async (work) => {
      await lockRosterShared(work.transaction, club);
      const playerId = await this.roster.checkOne(club, player, work.transaction);
      const { count } = await work.transaction.arrival.deleteMany({ where: { nightId, playerId } });
      if (count > 0) publish(work, club, { type: 'ArrivalChanged', nightId, playerId });
    });
    return this.read(caller, nightId, player);
  }

  async list(nightId: string, query: PageQuery): Promise<Page<Arrival>> {
    const rows = await this.prisma.arrival.findMany({
      where: { nightId },
      orderBy: { playerId: 'asc' },
    });
    const page = slicePage(rows, query);
    const nameOf = await this.roster.names(page.items.map(({ playerId }) => playerId));
    return mapPage(page, (row) => ({ ...row, name: nameOf(row.playerId), arrived: true }));
  }

  private async read({ club }: ClubCaller, nightId: string, player: string): Promise<Arrival> {
    const playerId = await this.roster.checkOne(club, player);
    const row = await this.prisma.arrival.findFirst({ where: { nightId, playerId } });
    const name = (await this.roster.names([playerId]))(playerId);
    return { nightId, playerId, name, arrived: row !== null, sitsWith: row?.sitsWith ?? null };
  }

  /** The door decides who comes in, so a full hall refuses nobody. */
  private async warningsOf({ nightId, playerId, name }: Arrival): Promise<Warning[]> {
    const replies = await readReplies(this.prisma, nightId);
    if (replies.capacity === null) return [];
    const here = await this.prisma.arrival.count({ where: { nightId } });
    if (here > replies.capacity)
      return [
        {
          code: 'over-capacity',
          detail: `${here} are here, and there are ${replies.capacity} places.`,
        },
      ];
    const { coming } = whoIsComing(replies);
    return coming.size < replies.capacity || coming.has(playerId)
      ? []
      : [
          {
            code: 'no-place',
            detail: `${String(name)} has no place booked, and every place is spoken for.`,
          },
        ];
  }
}
