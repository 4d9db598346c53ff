import type { ClubFacts } from '../access/caller.js';
import { keepAnOrganiserKey } from '../access/last-organiser-key.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { type Person, findPerson } from './person.js';
import { PlayerRecords } from './player-records.js';

/** Removes all that says who a player is. Events hold only her id, so her results stay. */
export async function erasePlayer(
  work: Work,
  { keepers }: PlayerRecords,
  club: ClubFacts,
  id: string,
  now: Date,
): Promise<void> {
  const { transaction } = work;
  await lockRosterExclusive(transaction, club);
  const person = await findPerson(transaction, club, id);
  if (person.erasedAt) return;

  await transaction.player.updateMany({
    where: { id: { in: person.ids } },
    data: {
      name: null,
      email: null,
      phone: null,
      address: null,
      externalId: null,
      sharesContact: false,
      stationary: false,
      active: false,
      erasedAt: now,
    },
  });
  const things = [...person.ids, ...(await eraseKeys(transaction, person, now))];

  for (const keeper of keepers) things.push(...((await keeper.erase?.(work, person)) ?? []));
  await transaction.merge.deleteMany({ where: { playerId: { in: person.ids } } });
  publish(work, club, { type: 'PlayerErased', playerId: person.id });
  // The digest of the request that made a thing would confirm a guess at what it said.
  await transaction.idempotencyKey.updateMany({
    where: { id: { in: things } },
    data: { digest: '' },
  });
}

/** Gives the ids of her keys. Their rows stay, because events say which key entered them. */
async function eraseKeys(
  transaction: Transaction,
  { clubId, ids }: Person,
  now: Date,
): Promise<string[]> {
  const where = { clubId, playerId: { in: ids } };
  await keepAnOrganiserKey(transaction, clubId, where);
  await transaction.key.updateMany({
    where: { ...where, revokedAt: null },
    data: { revokedAt: now },
  });
  const keys = await transaction.key.updateManyAndReturn({ where, data: { label: null } });
  return keys.map(({ id }) => id);
}
