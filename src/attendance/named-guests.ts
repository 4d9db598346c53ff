import { publish } from '../clubs/club-events.js';
import { checkRoomForPlayers } from '../clubs/limits.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { WalkIn } from './walk-ins.dto.js';

const NAMES = new Intl.Collator('en', { sensitivity: 'base' });

type Club = Readonly<{ id: string }>;

/** The player of that name, an active one first. Postgres cannot ignore accents without an extension. */
export async function findByName(
  db: Transaction,
  club: Club,
  { name, namesake }: WalkIn,
): Promise<string | undefined> {
  if (namesake) return undefined;
  const players = await db.player.findMany({
    where: { clubId: club.id, mergedInto: null, erasedAt: null },
    select: { id: true, name: true },
    orderBy: [{ active: 'desc' }, { id: 'asc' }],
  });
  return players.find((each) => each.name !== null && NAMES.compare(each.name, name) === 0)?.id;
}

/** The player of that name, or else a new substitute under `newId`. Call it before taking any lock. */
export async function findOrAddGuest(
  work: Work,
  club: Club,
  guest: WalkIn,
  newId: string,
): Promise<string> {
  const { transaction } = work;
  // One at a time, so that the second of two doors finds the player that the first has made.
  await lockRosterExclusive(transaction, club);
  const known = await findByName(transaction, club, guest);
  if (known) return known;
  await checkRoomForPlayers(transaction, club, 1);
  await transaction.player.create({
    data: { id: newId, clubId: club.id, name: guest.name, substitute: true },
  });
  publish(work, club, { type: 'PlayerAdded', playerId: newId });
  return newId;
}
