import type { ClubFacts } from '../access/caller.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Problem } from '../platform/http/problem.js';
import { findPerson, playerErased } from './person.js';
import { PlayerRecords } from './player-records.js';

/** Makes two players one. Events and projections are left alone: reads resolve the duplicate. */
export async function mergePlayer(
  work: Work,
  { keepers }: PlayerRecords,
  club: ClubFacts,
  id: string,
  into: string,
): Promise<void> {
  const { transaction } = work;
  await lockRosterExclusive(transaction, club);
  const duplicate = await findPerson(transaction, club, id);
  const survivor = await findPerson(transaction, club, into);
  if (duplicate.id === survivor.id) {
    const wasMerged = id !== survivor.id && id !== into;
    if (wasMerged) return;
    throw new Problem('same-player', 'These two ids are one player. Name another in `into`.');
  }
  for (const person of [duplicate, survivor]) if (person.erasedAt) throw playerErased(person.id);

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

  for (const keeper of keepers) await keeper.merge?.(work, { club, duplicate, survivor });
  await transaction.club.update({ where: { id: club.id }, data: { merges: { increment: 1 } } });
}
