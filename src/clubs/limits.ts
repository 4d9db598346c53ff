import type { Transaction } from '../platform/database/prisma.js';
import { Problem } from '../platform/http/problem.js';

// Far above real use. They bound what one club's lists, calendar and standings can cost the rest.
export const MAX_PLAYERS = 50_000;
export const MAX_CLUB_NIGHTS = 25_000;

interface Club {
  readonly id: string;
}

/** Merged and erased players count, as their rows stay. */
export async function checkRoomForPlayers(
  db: Transaction,
  club: Club,
  more: number,
): Promise<void> {
  if (more > 0 && (await db.player.count({ where: { clubId: club.id } })) + more > MAX_PLAYERS)
    throw new Problem(
      'club-full',
      `A club can have ${MAX_PLAYERS} players, and this would pass that.`,
    );
}

export async function checkRoomForNights(db: Transaction, club: Club, more: number): Promise<void> {
  const where = { season: { clubId: club.id } };
  if (more > 0 && (await db.night.count({ where })) + more > MAX_CLUB_NIGHTS)
    throw new Problem(
      'club-full',
      `A club can have ${MAX_CLUB_NIGHTS} nights, and this would pass that.`,
    );
}
