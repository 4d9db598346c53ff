import type { Prisma as Generated } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';

/** Whether these seasons have a payment, a kitty entry, or a finished night with a buy-in or a fixed prize. */
export async function hasRecordedMoney(
  db: Transaction,
  where: Generated.SeasonWhereInput,
): Promise<boolean> {
  const ids = (await db.season.findMany({ where, select: { id: true } })).map(({ id }) => id);
  const found = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM kitty_entries WHERE season_id = ANY(${ids}::uuid[]) AND NOT withdrawn
    UNION ALL
    SELECT 1 FROM nights WHERE season_id = ANY(${ids}::uuid[]) AND (
      EXISTS (SELECT FROM payments WHERE night_id = nights.id)
      OR EXISTS (SELECT FROM payouts WHERE night_id = nights.id)
      OR season_terms IS NOT NULL AND (
        coalesce(buy_in, (season_terms ->> 'buyIn')::int) > 0
        OR jsonb_path_exists(coalesce(prizes, season_terms -> 'prizes'), '$[*] ? (@.amount > 0)')))
    LIMIT 1`;
  return found.length > 0;
}
