import type { ClubFacts } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Transaction } from '../platform/database/prisma.js';
import { Problem } from '../platform/http/problem.js';
import { dayOf } from '../platform/time/times.js';
import { type Person, findPerson, playerErased, schedulesHostedBy } from './person.js';

/** Makes two players one. Events and projections are left alone: reads resolve the duplicate. */
export async function mergePlayer(
  transaction: Transaction,
  club: ClubFacts,
  id: string,
  into: string,
): Promise<void> {
  await lockRosterExclusive(transaction, club);
  const duplicate = await findPerson(transaction, club, id);
  const survivor = await findPerson(transaction, club, into);
  if (duplicate.id === survivor.id) {
    const wasMerged = id !== survivor.id && id !== into;
    if (wasMerged) return;
    throw new Problem('same-player', 'These two ids are one player. Name another in `into`.');
  }
  for (const person of [duplicate, survivor]) if (person.erasedAt) throw playerErased(person.id);
  await checkNeverMet(transaction, club, duplicate, survivor);

  await transaction.player.updateMany({
    where: { id: { in: duplicate.ids } },
    data: { mergedInto: survivor.id },
  });
  await transaction.player.update({
    where: { id: survivor.id },
    data: { email: survivor.email ?? duplicate.email, phone: survivor.phone ?? duplicate.phone },
  });
  await transaction.key.updateMany({
    where: { clubId: club.id, playerId: { in: duplicate.ids } },
    data: { playerId: survivor.id },
  });
  await carryOverHosting(transaction, duplicate, survivor.id);
  await carryOverAttendance(transaction, duplicate.id, survivor.id);
  await transaction.club.update({ where: { id: club.id }, data: { merges: { increment: 1 } } });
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

async function carryOverHosting(
  transaction: Transaction,
  duplicate: Person,
  hostId: string,
): Promise<void> {
  const hosted = { hostId: { in: duplicate.ids } };
  await reviseNights(transaction, hosted);
  await transaction.night.updateMany({ where: hosted, data: { hostId } });
  for (const { id, hosts } of await schedulesHostedBy(transaction, duplicate)) {
    await transaction.schedule.update({
      where: { id },
      data: { hosts: hosts.map((host) => (host === duplicate.id ? hostId : host)) },
    });
  }
}

/** Where both have answered for a night, the survivor's answer stands. */
async function carryOverAttendance(
  transaction: Transaction,
  from: string,
  playerId: string,
): Promise<void> {
  const hers = { some: { playerId } };
  await transaction.rsvp.deleteMany({ where: { playerId: from, night: { rsvps: hers } } });
  await transaction.rsvp.updateMany({ where: { playerId: from }, data: { playerId } });
  await transaction.rsvp.updateMany({
    where: { substituteId: from },
    data: { substituteId: playerId },
  });
  await transaction.rsvp.updateMany({
    where: { playerId, substituteId: playerId },
    data: { substituteId: null },
  });
  await transaction.payment.deleteMany({ where: { playerId: from, night: { payments: hers } } });
  await transaction.payment.updateMany({ where: { playerId: from }, data: { playerId } });
}
