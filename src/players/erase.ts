import type { ClubFacts } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { warnOfFreeTexts } from './free-texts.js';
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
  const where = { id: { in: person.ids } };
  const was = await transaction.player.findMany({ where });

  await transaction.player.updateMany({
    where,
    data: { active: false, organiser: false, erasedAt: now },
  });
  // Her details go last, as the keepers may look for them in their own rows.
  const things = [...person.ids];
  for (const keeper of keepers) things.push(...((await keeper.erase?.(work, person)) ?? []));
  await transaction.player.updateMany({
    where,
    data: {
      name: null,
      email: null,
      uncheckedEmail: null,
      phone: null,
      address: null,
      externalId: null,
      sharesContact: false,
      stationary: false,
    },
  });
  await transaction.merge.deleteMany({ where: { playerId: { in: person.ids } } });
  publish(work, club, { type: 'PlayerErased', playerId: person.id });
  // The digest of the request that made a thing would confirm a guess at what it said.
  await transaction.idempotencyKey.updateMany({
    where: { id: { in: things }, OR: [{ ownerId: club.id }, { ownerId: null }] },
    data: { digest: '' },
  });
  return warnOfFreeTexts(transaction, club, was, things);
}
