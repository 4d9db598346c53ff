import { Injectable } from '@nestjs/common';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { type ClubEvent, OnClubEvent, publish } from '../clubs/club-events.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Clock } from '../platform/time/clock.js';

/** A night with no place of its own is at its host's address: her present one until it finishes, and that one ever after. */
@Injectable()
export class HostAddresses {
  constructor(private readonly clock: Clock) {}

  @OnClubEvent('NightFinished')
  keep({ transaction }: Work, _: unknown, events: ClubEvent<'NightFinished'>[]): Promise<void> {
    return keepHostAddresses(
      transaction,
      events.map(({ nightId }) => nightId),
    );
  }

  @OnClubEvent('PlayerChanged')
  async follow(
    work: Work,
    club: { id: string },
    events: ClubEvent<'PlayerChanged'>[],
  ): Promise<void> {
    const { transaction } = work;
    for (const { playerId, changed, movedHouse, imported } of events) {
      if (!changed?.includes('address')) continue;
      const atHers = { hostId: playerId, location: null };
      await reviseNights(transaction, { ...atHers, NOT: { progress: { status: 'finished' } } });
      if (!movedHouse) continue;
      const coming = await transaction.night.updateManyAndReturn({
        where: { ...atHers, progress: null, startsAt: { gt: this.clock.now() } },
        data: { hostChange: 'moved' },
      });
      for (const { id: nightId } of coming)
        publish(work, club, {
          type: 'NightChanged',
          nightId,
          changed: ['location'],
          ...(imported && { imported }),
        });
    }
  }
}

/** Of these nights, gives the finished ones their host's present address to keep. */
export async function keepHostAddresses(db: Transaction, nightIds: string[]): Promise<void> {
  await db.$executeRaw`
    UPDATE nights SET host_address = (SELECT address FROM players WHERE players.id = host_id)
    FROM night_progress
    WHERE night_id = nights.id AND status = 'finished' AND nights.id = ANY(${nightIds}::uuid[])`;
}
