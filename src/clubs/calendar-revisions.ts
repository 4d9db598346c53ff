import type { Prisma as Generated } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';

/**
 * Marks nights as changed for calendar subscribers. Call it for whatever the calendar shows:
 * times, location, cancelling, the host or her name, and the club's name.
 */
export async function reviseNights(
  transaction: Transaction,
  where: Generated.NightWhereInput,
): Promise<void> {
  const ids = (await transaction.night.findMany({ where, select: { id: true } })).map(
    ({ id }) => id,
  );
  // iCalendar counts whole seconds, and two quick changes must not look like one.
  await transaction.$executeRaw`
    UPDATE nights
    SET revision = revision + 1, revised_at = GREATEST(now(), revised_at + interval '1 second')
    WHERE id = ANY(${ids}::uuid[])`;
}
