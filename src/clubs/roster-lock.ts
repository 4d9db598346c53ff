import type { Transaction } from '../database/prisma.js';
import type { ClubFacts } from '../http/visit.js';

// Both lock the club's row. Take them before any other lock, so that nobody waits in a circle.

/** For a write that names players: nobody is merged or erased until it commits. */
export async function holdRoster(transaction: Transaction, { id }: ClubFacts): Promise<void> {
  await transaction.$queryRaw`SELECT 1 FROM clubs WHERE id = ${id}::uuid FOR SHARE`;
}

/** For a write that changes who is who: one at a time, and never while the roster is held. */
export async function lockRoster(transaction: Transaction, { id }: ClubFacts): Promise<void> {
  await transaction.$queryRaw`SELECT 1 FROM clubs WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
