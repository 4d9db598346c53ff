import type { ClubFacts } from '../access/caller.js';
import { newlyDated, sharedDays, warnOfDoubles } from '../nights/doubled-dates.js';
import type { Schedule } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { daysInWords } from '../platform/time/times.js';
import { readPlan } from './planned-nights.js';
import type { Planned } from './planned.js';

/** What looks like a slip in a schedule that has just been stored. `before` is its nights until then. */
export async function scheduleWarnings(
  db: Transaction,
  club: ClubFacts,
  { id, seasonId }: Pick<Schedule, 'id' | 'seasonId'>,
  hosts: string[],
  before: readonly Planned[],
): Promise<Warning[]> {
  const inactive = await db.player.findMany({
    where: { id: { in: hosts }, active: false, mergedInto: null },
  });
  const warnings = inactive.map(({ name }) => ({
    code: 'host-inactive',
    detail: `${name ?? 'A former member'} is inactive, so she gets no turn to host.`,
  }));

  const dated = newlyDated(before, await readPlan(db, id), club.timeZone);
  const others = { id: { notIn: dated.flatMap((night) => night.id ?? []) } };
  warnings.push(...(await warnOfDoubles(db, club, dated, others)));
  const calledOff = await sharedDays(db, club, dated, { seasonId, cancelled: true });
  if (calledOff.length > 0) {
    warnings.push({
      code: 'date-cancelled',
      detail: `This brings back what was cancelled: ${daysInWords(calledOff)}.`,
    });
  }
  return warnings;
}
