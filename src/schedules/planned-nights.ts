import { randomUUID } from 'node:crypto';
import type { ClubFacts } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { publish } from '../clubs/club-events.js';
import { checkRoomForNights } from '../clubs/limits.js';
import { type Aspect, changedAspects } from '../nights/calendar/entry.js';
import { publishNightChange } from '../nights/night-news.js';
import type { Schedule } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { readDate, showDate, wallClockOf } from '../platform/time/times.js';
import type { Planned } from './planned.js';
import type { Terms } from './replan.js';

type ScheduleIds = Pick<Schedule, 'id' | 'seasonId'>;

/** So that none of its nights can start, or be changed by hand, until the plan is stored. */
export async function lockPlan(transaction: Transaction, scheduleId: string): Promise<void> {
  await transaction.$queryRaw`
    SELECT 1 FROM nights WHERE schedule_id = ${scheduleId}::uuid ORDER BY id FOR UPDATE`;
}

export async function readPlan(db: Transaction, scheduleId: string): Promise<Planned[]> {
  const nights = await db.night.findMany({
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

export async function termsOf(db: Transaction, club: ClubFacts, row: Schedule): Promise<Terms> {
  const { firstAt, rrule, minutes, location } = row;
  const hosts = await activeAmong(db, row.hosts as string[]);
  return {
    firstAt,
    rrule,
    minutes,
    location,
    hosts,
    endsOn: showDate(row.endsOn),
    zone: club.timeZone,
  };
}

/** Someone who is inactive gets no turn to host. */
export async function activeAmong(db: Transaction, hosts: readonly string[]): Promise<string[]> {
  const inactive = await db.player.findMany({ where: { id: { in: [...hosts] }, active: false } });
  return hosts.filter((host) => !inactive.some(({ id }) => id === host));
}

export function scheduleColumns(
  terms: Terms,
): Omit<Schedule, 'id' | 'seasonId' | 'hosts'> & { hosts: readonly string[] } {
  const { firstAt, rrule, hosts, minutes, location } = terms;
  const wallClock = wallClockOf(firstAt, terms.zone);
  return { firstAt, wallClock, rrule, hosts, minutes, location, endsOn: readDate(terms.endsOn) };
}

export async function addSchedule(
  work: Work,
  club: ClubFacts,
  ids: ScheduleIds,
  terms: Terms,
  nights: readonly Planned[],
): Promise<void> {
  await work.transaction.schedule.create({ data: { ...ids, ...scheduleColumns(terms) } });
  publish(work, club, { type: 'ScheduleAdded', seasonId: ids.seasonId, scheduleId: ids.id });
  await storePlan(work, club, ids, [], nights);
}

// One statement, because on the embedded database every club waits while this runs.
const STORE = `
  INSERT INTO nights (id, schedule_id, season_id, slot_at, starts_at, wall_clock, ends_at, host_id, location, cancelled, turn, dropped)
  SELECT id, $1::uuid, $2::uuid, "slotAt", "startsAt", "wallClock", "endsAt", "hostId", location, cancelled, turn, dropped
  FROM json_to_recordset($3::json) AS given (id uuid, "slotAt" timestamptz, "startsAt" timestamptz, "wallClock" text,
    "endsAt" timestamptz, "hostId" uuid, location text, cancelled boolean, turn int, dropped boolean)
  ON CONFLICT (id) DO UPDATE SET (slot_at, starts_at, ends_at, host_id, location, cancelled, turn, dropped) =
    (EXCLUDED.slot_at, EXCLUDED.starts_at, EXCLUDED.ends_at, EXCLUDED.host_id, EXCLUDED.location,
     EXCLUDED.cancelled, EXCLUDED.turn, EXCLUDED.dropped),
    wall_clock = CASE WHEN nights.starts_at = EXCLUDED.starts_at THEN nights.wall_clock ELSE EXCLUDED.wall_clock END,
    host_change = CASE WHEN nights.host_id IS NOT DISTINCT FROM EXCLUDED.host_id THEN nights.host_change END`;

/** Subscribers hear only of what has changed for them. */
export async function storePlan(
  work: Work,
  club: ClubFacts,
  schedule: ScheduleIds,
  before: readonly Planned[],
  after: readonly Planned[],
): Promise<void> {
  await checkRoomForNights(work.transaction, club, after.length - before.length);
  const rows = after.map((night) => ({
    ...columnsOf(night),
    id: night.id ?? randomUUID(),
    wallClock: wallClockOf(night.startsAt, club.timeZone),
  }));
  await work.sql(STORE, [schedule.id, schedule.seasonId, JSON.stringify(rows)]);

  const stored = new Map(before.map((night) => [night.id, night]));
  const revised: string[] = [];
  for (const night of rows) {
    const was = stored.get(night.id);
    if (!was) publish(work, club, { type: 'NightScheduled', nightId: night.id });
    else if (changedAspects(was, night).length > 0) {
      revised.push(night.id);
      publishNightChange(work, club, night.id, was, night);
    }
  }
  await reviseNights(work.transaction, { id: { in: revised } });
}

type Columns = Omit<Planned, 'id' | 'byHand' | 'played'>;

function columnsOf(night: Columns): Columns {
  const { slotAt, startsAt, endsAt, hostId, location, cancelled, turn, dropped } = night;
  return { slotAt, startsAt, endsAt, hostId, location, cancelled, turn, dropped };
}
