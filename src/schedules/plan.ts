import { type Aspect, endAfter, lengthOf } from '../nights/calendar/entry.js';
import { type Period, pairShifted, pairWithin } from './pairing.js';
import type { Planned } from './planned.js';
import { hostAt, withTurnsDealt } from './turns.js';

/** What a schedule gives each of its nights beside a date. */
export interface Pattern {
  readonly hosts: readonly string[];
  readonly minutes: number | null;
  readonly location: string | null;
}

export interface Dates {
  /** Nights whose slots are earlier stay as they are. */
  readonly from: Date;
  /** Every slot from then on. */
  readonly slots: readonly Date[];
  readonly zone: string;
  /** Unless the series is only shifted, how far a night may move: the nearest period first. */
  readonly within: readonly Period[];
  /** Given when the schedule is being ended, which calls off even a night that was moved there. */
  readonly end?: Date;
}

const MINUTE = 60_000;

/** Moves nights to the new slots where it can, cancels those left over, and adds what is missing. */
export function withDates(nights: readonly Planned[], dates: Dates, pattern: Pattern): Planned[] {
  const { from, slots, end } = dates;
  const earlier = nights.filter(({ slotAt }) => slotAt < from);
  const open = nights.filter(({ slotAt }) => slotAt >= from);
  const { slotOf, shifted } = findSlots(open, dates);
  const taken = new Set(slotOf.values());

  const kept = open.map((night) => {
    const slot = slotOf.get(night);
    if (night.played) return night;
    return slot ? moved(night, slot) : drop(night, end);
  });
  const lastTurn = Math.max(-1, ...kept.filter(({ dropped }) => !dropped).map(({ turn }) => turn));
  const added = slots
    .filter((slot) => !taken.has(slot))
    .map((slot, index) => fresh(slot, pattern, lastTurn + 1 + index));
  const plan = [...earlier, ...kept, ...added].sort(
    (one, other) => one.slotAt.getTime() - other.slotAt.getTime(),
  );

  const sameNights =
    added.length === 0 && kept.every(({ dropped }, index) => dropped === open[index]?.dropped);
  return sameNights || shifted ? plan : withTurnsDealt(nights, plan, from, pattern.hosts);
}

export function withMinutes(
  nights: readonly Planned[],
  from: Date,
  minutes: number | null,
): Planned[] {
  return nights.map((night) =>
    follows(night, from, 'length')
      ? { ...night, endsAt: endAfter(night.startsAt, minutes && minutes * MINUTE) }
      : night,
  );
}

export function withLocation(
  nights: readonly Planned[],
  from: Date,
  location: string | null,
): Planned[] {
  return nights.map((night) => (follows(night, from, 'location') ? { ...night, location } : night));
}

function follows({ slotAt, played, byHand }: Planned, from: Date, aspect: Aspect): boolean {
  return slotAt >= from && !played && !byHand.includes(aspect);
}

/** A dropped night comes back only for its own day, and only if no other night wants that day. */
function findSlots(
  nights: readonly Planned[],
  { slots, zone, within }: Dates,
): { slotOf: Map<Planned, Date>; shifted: boolean } {
  const slotOf = new Map<Planned, Date>();
  const pair = (
    dropped: boolean,
    pairing: (waiting: Planned[], free: Date[]) => [Planned, Date][],
  ): boolean => {
    const taken = new Set(slotOf.values());
    const pairs = pairing(
      nights.filter((night) => night.dropped === dropped && !slotOf.has(night)),
      slots.filter((slot) => !taken.has(slot)),
    );
    for (const [night, slot] of pairs) slotOf.set(night, slot);
    return pairs.length > 0;
  };
  const pairIn = (period: Period, dropped = false): boolean =>
    pair(dropped, (waiting, free) => pairWithin(period, zone, waiting, free));

  const someStay = pairIn('day');
  const shifted =
    !someStay &&
    pair(false, (waiting, free) => pairShifted(waiting, free, within.includes('week')));
  if (!shifted) for (const period of within) pairIn(period);
  pairIn('day', true);
  return { slotOf, shifted };
}

function moved(night: Planned, slotAt: Date): Planned {
  const startsAt = night.byHand.includes('start') ? night.startsAt : slotAt;
  return {
    ...night,
    slotAt,
    startsAt,
    endsAt: endAfter(startsAt, lengthOf(night)),
    dropped: false,
    cancelled: night.byHand.includes('cancelled'),
  };
}

function drop(night: Planned, end: Date | undefined): Planned {
  const stands = night.byHand.includes('start') && (end === undefined || night.startsAt < end);
  return { ...night, dropped: true, cancelled: night.cancelled || !stands };
}

function fresh(slotAt: Date, { hosts, minutes, location }: Pattern, turn: number): Planned {
  return {
    id: null,
    slotAt,
    startsAt: slotAt,
    endsAt: endAfter(slotAt, minutes && minutes * MINUTE),
    hostId: hostAt(turn, hosts),
    location,
    cancelled: false,
    turn,
    dropped: false,
    byHand: [],
    played: false,
  };
}
