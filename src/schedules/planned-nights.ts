import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { type Aspect, changedAspects } from '../nights/calendar/entry.js';
import type { Schedule } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Planned } from './plan.js';

/** Locks the nights so that none can start, or be changed by hand, until the plan is stored. */
export async function lockPlan(transaction: Transaction, scheduleId: string): Promise<Planned[]> {
  await transaction.$queryRaw`
    SELECT 1 FROM nights WHERE schedule_id = ${scheduleId}::uuid ORDER BY id FOR UPDATE`;
  const nights = await transaction.night.findMany({
    where: { scheduleId },
    orderBy: [{ slotAt: 'asc' }, { id: 'asc' }],
    include: { progress: { select: { status: true } } },
  });
  return nights.map((night) => ({
    ...columnsOf({ ...night, slotAt: night.slotAt ?? night.startsAt }),
    id: night.id,
    byHand: night.byHand as Aspect[],
    played: night.progress !== null,
  }));
}

/** Writes only what differs, so that subscribers hear only of what has changed for them. */
export async function storePlan(
  transaction: Transaction,
  { id: scheduleId, seasonId }: Schedule,
  before: readonly Planned[],
  after: readonly Planned[],
): Promise<void> {
  await transaction.night.createMany({
    data: after
      .filter(({ id }) => id === null)
      .map((night) => ({ ...columnsOf(night), id: randomUUID(), seasonId, scheduleId })),
  });

  const stored = new Map(before.map((night) => [night.id, night]));
  const revised: string[] = [];
  for (const night of after) {
    const was = stored.get(night.id);
    if (night.id === null || !was || isDeepStrictEqual(was, night)) continue;
    await transaction.night.update({ where: { id: night.id }, data: columnsOf(night) });
    if (changedAspects(was, night).length > 0) revised.push(night.id);
  }
  await reviseNights(transaction, { id: { in: revised } });
}

type Columns = Omit<Planned, 'id' | 'byHand' | 'played'>;

function columnsOf(night: Columns): Columns {
  const { slotAt, startsAt, endsAt, hostId, location, cancelled, turn, dropped } = night;
  return { slotAt, startsAt, endsAt, hostId, location, cancelled, turn, dropped };
}
