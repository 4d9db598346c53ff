import type { Player } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';

/** The players, in every club, as whom an email signs in. It must be in lower case. */
export async function holdersOf(db: Transaction, email: string): Promise<Player[]> {
  const found = await db.$queryRaw<{ id: string }[]>`
    SELECT id::text FROM players WHERE lower(email) = ${email}`;
  const players = await db.player.findMany({
    where: {
      id: { in: found.map(({ id }) => id) },
      mergedInto: null,
      OR: [{ active: true }, { organiser: true }],
    },
    orderBy: [{ club: { name: 'asc' } }, { name: 'asc' }, { id: 'asc' }],
  });
  // Postgres may lower a letter such as İ to an i, which would be someone else's mailbox.
  return players.filter((player) => player.email?.toLowerCase() === email);
}
