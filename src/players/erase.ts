import type { ClubFacts } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Transaction } from '../platform/database/prisma.js';
import { type Person, findPerson, schedulesHostedBy } from './person.js';

/** Removes all that says who a player is. Events hold only her id, so her results stay. */
export async function erasePlayer(
  transaction: Transaction,
  club: ClubFacts,
  id: string,
): Promise<void> {
  await lockRosterExclusive(transaction, club);
  const person = await findPerson(transaction, club, id);
  if (person.erasedAt) return;

  await transaction.player.updateMany({
    where: { id: { in: person.ids } },
    data: { name: null, email: null, phone: null, active: false, erasedAt: new Date() },
  });
  const keys = await eraseKeys(transaction, person);
  const places = await eraseHosting(transaction, person);
  await withdrawFromComingNights(transaction, person.id);
  // The digest of the request that made a thing would confirm a guess at what it said.
  await transaction.idempotencyKey.updateMany({
    where: { id: { in: [...person.ids, ...keys, ...places] } },
    data: { digest: '' },
  });
}

/** Gives the ids of her keys. Their rows stay, because events say which key entered them. */
async function eraseKeys(transaction: Transaction, { clubId, ids }: Person): Promise<string[]> {
  const where = { clubId, playerId: { in: ids } };
  await transaction.key.updateMany({
    where: { ...where, revokedAt: null },
    data: { revokedAt: new Date() },
  });
  const keys = await transaction.key.updateManyAndReturn({ where, data: { label: null } });
  return keys.map(({ id }) => id);
}

/** Gives the ids of the nights and schedules that may have held her address. */
async function eraseHosting(transaction: Transaction, person: Person): Promise<string[]> {
  const schedules = await schedulesHostedBy(transaction, person);
  const hosted = { hostId: { in: person.ids } };
  // Where she is the only host, the address is hers even on a night that someone else took over.
  const atHerHome = schedules
    .filter(({ hosts, location }) => location !== null && hosts.every((id) => id === person.id))
    .map(({ id, location }) => ({ scheduleId: id, location }));

  const where = { OR: [hosted, ...atHerHome] };
  await reviseNights(transaction, where);
  const nights = await transaction.night.updateManyAndReturn({ where, data: { location: null } });
  await transaction.night.updateMany({
    where: { ...hosted, progress: null },
    data: { hostId: null },
  });
  for (const { id, hosts } of schedules) {
    await transaction.schedule.update({
      where: { id },
      data: { hosts: hosts.filter((host) => host !== person.id), location: null },
    });
  }
  return [...nights, ...schedules].map(({ id }) => id);
}

/** A substitute whom she had already found is still expected. */
async function withdrawFromComingNights(transaction: Transaction, id: string): Promise<void> {
  const night = { progress: null };
  await transaction.rsvp.deleteMany({ where: { night, playerId: id, substituteId: null } });
  await transaction.rsvp.updateMany({
    where: { night, substituteId: id },
    data: { substituteId: null },
  });
}
