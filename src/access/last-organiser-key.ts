import type { Prisma as Db } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import { Problem } from '../platform/http/problem.js';

/**
 * Refuses to let a club lock itself out by revoking these keys.
 * Hold the roster's exclusive lock, or two organisers could revoke each other.
 */
export async function keepAnOrganiserKey(
  transaction: Transaction,
  clubId: string,
  revoking: Db.KeyWhereInput,
): Promise<void> {
  const organisers = { clubId, role: 'organiser', revokedAt: null };
  const going = await transaction.key.count({ where: { AND: [organisers, revoking] } });
  if (going === 0 || going < (await transaction.key.count({ where: organisers }))) return;
  throw new Problem(
    'last-organiser-key',
    "That would revoke the club's last organiser key. Make another first.",
  );
}
