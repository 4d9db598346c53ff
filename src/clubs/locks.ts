import type { Transaction } from '../platform/database/prisma.js';

interface Club {
  readonly id: string;
}

// The roster's two lock the club's row. Take them before any other, so that nobody waits in a circle.

/** For a write that names players: nobody is merged or erased until it commits. */
export async function lockRosterShared(transaction: Transaction, { id }: Club): Promise<void> {
  await transaction.$queryRaw`SELECT 1 FROM clubs WHERE id = ${id}::uuid FOR SHARE`;
}

/** For a write that changes who is who: one at a time, and never while the roster is held. */
export async function lockRosterExclusive(transaction: Transaction, { id }: Club): Promise<void> {
  await transaction.$queryRaw`SELECT 1 FROM clubs WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

/** For a write that rests on a night's details or changes them. Rolls do not wait for it. */
export async function lockNight(transaction: Transaction, id: string): Promise<void> {
  await transaction.$queryRaw`SELECT 1 FROM nights WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
