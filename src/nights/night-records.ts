import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { type ClubEvent, OnClubEvent, publish } from '../clubs/club-events.js';
import type { Prisma as Generated } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Problem } from '../platform/http/problem.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { Clock } from '../platform/time/clock.js';
import { dayOfStart } from '../platform/time/starts.js';
import { type Person, findPerson } from '../players/person.js';
import {
  type Merge,
  type PlayerRecordKeeper,
  KeepsPlayerRecords,
  nightsPlayedBy,
} from '../players/player-records.js';
import { eraseHostDetails, rememberHostDetails } from './host-details.js';

/** The nights that a player hosts, when she is changed, merged or erased. */
@Injectable()
@KeepsPlayerRecords()
export class NightRecords implements PlayerRecordKeeper<string[]> {
  readonly tables = ['nights', 'former_hosts'];

  constructor(private readonly clock: Clock) {}

  @OnClubEvent('PlayerChanged')
  async onPlayerChanged(
    work: Work,
    club: { id: string },
    events: ClubEvent<'PlayerChanged'>[],
  ): Promise<void> {
    const { transaction } = work;
    const whose = (field: string): string[] =>
      events.filter(({ changed }) => changed?.includes(field)).map(({ playerId }) => playerId);
    const [renamed, toggled] = [whose('name'), whose('active')];
    if (renamed.length > 0) await reviseNights(transaction, { hostId: { in: renamed } });
    if (toggled.length === 0) return;
    const left = await transaction.player.findMany({
      where: { id: { in: toggled }, active: false },
    });
    for (const { id } of left)
      await rememberHostDetails(transaction, await findPerson(transaction, club, id));
    const coming = this.comingFor(left.map(({ id }) => id));
    await reviseNights(transaction, coming);
    await dropHost(work, club, coming);
  }

  async merge(work: Work, { club, duplicate, survivor }: Merge): Promise<string[]> {
    await checkNeverMet(work.transaction, club, duplicate, survivor);
    if (survivor.address === null && duplicate.address !== null)
      await reviseNights(work.transaction, { hostId: survivor.id });
    return setHost(work, club, { hostId: { in: duplicate.ids } }, survivor.id);
  }

  async unmerge(
    work: Work,
    { club, duplicate, survivor }: Merge,
    hosted?: string[],
  ): Promise<void> {
    const ids = hosted ?? (await nightsPlayedBy(work.transaction, duplicate));
    await setHost(work, club, { id: { in: ids }, hostId: survivor.id }, duplicate.id);
    // A night that finished while they were one has kept the survivor's address.
    if (survivor.address !== null) {
      await work.transaction.night.updateMany({
        where: { hostId: duplicate.id, hostAddress: survivor.address },
        data: { hostAddress: duplicate.address },
      });
    }
    if (duplicate.address !== null) await reviseNights(work.transaction, { hostId: survivor.id });
  }

  async erase(work: Work, person: Person): Promise<string[]> {
    const things = await eraseHostDetails(work, person);
    await dropHost(work, { id: person.clubId }, { hostId: { in: person.ids }, progress: null });
    return things;
  }

  async warnOfLeaving(db: Transaction, { id, name, clubId }: Person): Promise<Warning[]> {
    const nights = await db.night.findMany({
      where: { ...this.comingFor([id]), cancelled: false },
      orderBy: { startsAt: 'asc' },
    });
    if (nights.length === 0) return [];
    const { timeZone } = await db.club.findUniqueOrThrow({ where: { id: clubId } });
    const days = nights.map((night) => dayOfStart(night, timeZone)).join(', ');
    return [
      {
        code: 'host-needed',
        detail: `${String(name)} was to host on ${days}. Choose another host, and check the place.`,
      },
    ];
  }

  private comingFor(hosts: string[]): Generated.NightWhereInput {
    return { hostId: { in: hosts }, progress: null, startsAt: { gt: this.clock.now() } };
  }
}

/** Gives the ids of the nights. */
async function setHost(
  work: Work,
  club: { readonly id: string },
  where: Generated.NightWhereInput,
  hostId: string,
): Promise<string[]> {
  const nights = await work.transaction.night.updateManyAndReturn({
    where,
    data: { hostId },
    select: { id: true },
  });
  const ids = nights.map(({ id }) => id);
  await reviseNights(work.transaction, { id: { in: ids } });
  for (const nightId of ids) publish(work, club, { type: 'NightChanged', nightId });
  return ids;
}

async function dropHost(
  work: Work,
  club: { readonly id: string },
  where: Generated.NightWhereInput,
): Promise<void> {
  const nights = await work.transaction.night.updateManyAndReturn({
    where,
    data: { hostId: null, hostChange: 'left' },
  });
  for (const { id: nightId } of nights)
    publish(work, club, { type: 'NightChanged', nightId, changed: ['host'] });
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
  const day = dayOfStart(night, club.timeZone);
  throw new Problem(
    'played-together',
    `Both sat in the night of ${day} (${night.id}), so they are two people.`,
  );
}
