import { findUnanswered, readGuestList } from '../../attendance/guest-lists.js';
import type { Progress } from '../../nights/night-progress.js';
import type { Prisma as Generated } from '../../platform/database/generated/client.js';
import type { Transaction } from '../../platform/database/prisma.js';

/** The ids of those who should hear one kind of news of a night, by mail or from the organiser. */
type Audience = (db: Transaction, club: { id: string }, nightId: string) => Promise<string[]>;

export const toRemind: Audience = async (db, club, nightId) =>
  (await findUnanswered(db, club, nightId)).map(({ id }) => id);

/** Substitutes who are neither expected already nor known to be away. */
export const toOfferSeats: Audience = async (db, club, nightId) => {
  const { coming } = await readGuestList(db, nightId);
  const away = await db.rsvp.findMany({ where: { nightId, answer: 'no' } });
  const unavailable = [...coming.keys(), ...away.map(({ playerId }) => playerId)];
  return activePlayers(db, club, { substitute: true, id: { notIn: unavailable } });
};

/** Every member, since one who said no may be free on a new date, and any substitute who means to come. */
export const toTellOfChanges: Audience = async (db, club, nightId) => {
  const { coming, waiting } = await readGuestList(db, nightId);
  const guests = [...coming.keys(), ...waiting.keys()];
  return activePlayers(db, club, { OR: [{ substitute: false }, { id: { in: guests } }] });
};

export const toSendResults: Audience = async (db, _, nightId) => {
  const progress = await db.nightProgress.findUnique({ where: { nightId } });
  const played = ((progress?.players ?? []) as unknown as Progress['players']).map(({ id }) => id);
  const players = await db.player.findMany({ where: { id: { in: played }, erasedAt: null } });
  return players.map(({ id, mergedInto }) => mergedInto ?? id);
};

export async function activePlayers(
  db: Transaction,
  club: { id: string },
  where: Generated.PlayerWhereInput = {},
): Promise<string[]> {
  const players = await db.player.findMany({
    where: { clubId: club.id, active: true, mergedInto: null, ...where },
    select: { id: true },
  });
  return players.map(({ id }) => id);
}
