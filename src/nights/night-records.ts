import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Problem } from '../platform/http/problem.js';
import { dayOf } from '../platform/time/times.js';
import type { Person } from '../players/person.js';
import { type Merge, type PlayerRecordKeeper, PlayerRecords } from '../players/player-records.js';

/** The nights that a player hosts, when she is merged or erased. */
@Injectable()
export class NightRecords implements PlayerRecordKeeper {
  readonly tables = ['nights'];

  constructor(records: PlayerRecords) {
    records.register(this);
  }

  async merge({ transaction }: Work, { club, duplicate, survivor }: Merge): Promise<void> {
    await checkNeverMet(transaction, club, duplicate, survivor);
    const hosted = { hostId: { in: duplicate.ids } };
    await reviseNights(transaction, hosted);
    await transaction.night.updateMany({ where: hosted, data: { hostId: survivor.id } });
  }

  async erase({ transaction }: Work, { ids }: Person): Promise<string[]> {
    const hosted = { hostId: { in: ids } };
    const nights = await eraseLocations(transaction, hosted);
    await transaction.night.updateMany({
      where: { ...hosted, progress: null },
      data: { hostId: null },
    });
    return nights;
  }
}

/** Gives the ids of the nights. */
export async function eraseLocations(
  transaction: Transaction,
  where: Generated.NightWhereInput,
): Promise<string[]> {
  await reviseNights(transaction, where);
  const nights = await transaction.night.updateManyAndReturn({ where, data: { location: null } });
  return nights.map(({ id }) => id);
}

async function checkNeverMet(
  transaction: Transaction,
  club: ClubFacts,
  ...people: Person[]
): Promise<void> {
  const night = await transaction.night.findFirst({
    where: {
      season: { clubId: club.id },
      AND: people.map(({ ids }) => ({
        OR: ids.map((id) => ({ progress: { players: { array_contains: [{ id }] } } })),
      })),
    },
    orderBy: { startsAt: 'asc' },
  });
  if (!night) return;
  const day = dayOf(night.startsAt, club.timeZone);
  throw new Problem(
    'played-together',
    `Both sat in the night of ${day} (${night.id}), so they are two people.`,
  );
}
