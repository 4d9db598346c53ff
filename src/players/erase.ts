import type { ClubFacts } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { findPerson } from './person.js';
import type { PlayerRecords } from './player-records.js';

/** Removes all that says who a player is. Events hold only her id, so her results stay. */
export async function erasePlayer(
  work: Work,
  { keepers }: PlayerRecords,
  club: ClubFacts,
  id: string,
  now: Date,
): Promise<Warning[]> {
  const { transaction } = work;
  await lockRosterExclusive(transaction, club);
  const person = await findPerson(transaction, club, id);
  if (person.erasedAt) return [];
  const warnings: Warning[] = [];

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

  const things = [...person.ids];
  for (const keeper of keepers) things.push(...((await keeper.erase?.(work, person)) ?? []));
  await transaction.merge.deleteMany({ where: { playerId: { in: person.ids } } });
  publish(work, club, { type: 'PlayerErased', playerId: person.id });
  // The digest of the request that made a thing would confirm a guess at what it said.
  await transaction.idempotencyKey.updateMany({
    where: { id: { in: things }, OR: [{ ownerId: club.id }, { ownerId: null }] },
    data: { digest: '' },
  });
  return warnings;
}
