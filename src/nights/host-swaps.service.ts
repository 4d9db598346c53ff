import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { lockNight, lockRosterShared } from '../clubs/locks.js';
import type { Night as NightRow } from '../platform/database/generated/client.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid, notFound } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { type Aspect, byHandAfter, changedAspects } from './calendar/entry.js';
import { publishNightChange } from './night-news.js';
import { NightViews } from './night-views.js';
import type { SwappedNight } from './nights.dto.js';

/** Lets two nights exchange hosts in one commit. Each host takes her place with her. */
@Injectable()
export class HostSwapsService {
  constructor(
    private readonly retries: Retries,
    private readonly views: NightViews,
  ) {}

  async swap(
    caller: ClubCaller,
    id: string,
    otherId: string,
    idempotencyKey?: IdempotencyKey,
  ): Promise<SwappedNight> {
    const { club } = caller;
    const ids = [id, otherId].map((each) => each.toLowerCase()).sort();
    if (ids[0] === ids[1]) throw invalid('/nightId', 'Must be another night.');

    await this.retries.once(club, idempotencyKey, async (work) => {
      const { transaction } = work;
      const where = { id: { in: ids }, season: { clubId: club.id } };
      await lockRosterShared(transaction, club);
      for (const night of await transaction.night.findMany({ where, orderBy: { id: 'asc' } }))
        await lockNight(transaction, night.id);
      const [one, other] = await transaction.night.findMany({ where, include: { progress: true } });
      if (!one || !other) throw notFound(`night ${otherId} in this club`);
      if (one.progress || other.progress)
        throw new Problem('already-started', 'A night that has started cannot swap its host.');
      if (one.cancelled || other.cancelled)
        throw new Problem('night-cancelled', 'A cancelled night cannot swap its host.');
      await giveHost(work, one, other);
      await giveHost(work, other, one);
    });
    return {
      ...(await this.views.read(caller, id)),
      other: await this.views.read(caller, otherId),
    };
  }
}

async function giveHost(
  work: Work,
  night: NightRow,
  { hostId, location }: NightRow,
): Promise<void> {
  const after = { ...night, hostId, location };
  if (changedAspects(night, after).length === 0) return;
  const byHand = byHandAfter({ ...night, byHand: night.byHand as Aspect[] }, after);
  await work.transaction.night.update({
    where: { id: night.id },
    data: { hostId, location, byHand, hostChange: hostId === null ? 'left' : null },
  });
  await reviseNights(work.transaction, { id: night.id });
  publishNightChange(work, work.owner, night.id, night, after);
}
