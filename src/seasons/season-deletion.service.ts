import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { KeysService } from '../access/keys.service.js';
import { publish } from '../clubs/club-events.js';
import { deleteWithChildren } from '../clubs/delete-club.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import { hasRecordedMoney } from '../clubs/recorded-money.js';
import { retireIds } from '../clubs/retired-ids.js';
import { EventStore } from '../platform/event-store/event-store.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { Problem, notFound } from '../platform/http/problem.js';

/** Removes a season that was made by mistake. One with any play or money in it stays. */
@Injectable()
export class SeasonDeletionService {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly store: EventStore,
    private readonly keys: KeysService,
  ) {}

  delete({ club }: ClubCaller, id: string): Promise<void> {
    return this.unitOfWork.run(club, async (work) => {
      const { transaction, sql } = work;
      // Starts and payments hold the roster, so none can slip in after the check.
      await lockRosterExclusive(transaction, club);
      const season = await transaction.season.findUnique({
        where: { id },
        include: { next: true, nights: { include: { progress: true, rsvps: true } } },
      });
      if (!season) throw notFound('such season');
      const { nights, next, previousId } = season;
      if (nights.some(({ progress }) => progress))
        throw new Problem(
          'season-in-use',
          'A night of this season has started, so it cannot be deleted.',
        );
      if (await hasRecordedMoney(transaction, { id }))
        throw new Problem(
          'season-in-use',
          'Money is recorded in this season, so it cannot be deleted.',
        );

      await this.keys.end(work, club, { nightId: { in: nights.map((night) => night.id) } });
      const ids = await deleteWithChildren(sql, 'seasons', id, this.store.projections);
      await transaction.idempotencyKey.deleteMany({ where: { id: { in: ids }, ownerId: club.id } });
      await retireIds(sql, ids);
      // The season after it carries in what this one would have passed on.
      if (next) await transaction.season.update({ where: { id: next.id }, data: { previousId } });

      for (const { id: nightId, startsAt, cancelled, rsvps } of nights) {
        const guestIds = rsvps.flatMap(({ playerId, answer, substituteId }) =>
          answer === 'yes' ? playerId : (substituteId ?? []),
        );
        const wasOn = cancelled ? undefined : { startsAt: startsAt.toISOString(), guestIds };
        publish(work, club, { type: 'NightDeleted', nightId, wasOn });
      }
      publish(work, club, { type: 'SeasonDeleted', seasonId: id });
    });
  }
}
