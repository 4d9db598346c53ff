import { DateTime } from 'luxon';

export type Period = 'day' | 'week' | 'month';

interface Slotted {
  readonly slotAt: Date;
}

/**
 * Pairs nights with the slots that fall in the same period, keeping their order.
 * Both lists are earliest first. Where one has more, its nearest are taken.
 */
export function pairWithin<Night extends Slotted>(
  period: Period,
  zone: string,
  nights: readonly Night[],
  slots: readonly Date[],
): [Night, Date][] {
  const periods = new Map<number, { nights: Night[]; slots: Date[] }>();
  const periodOf = (instant: Date): { nights: Night[]; slots: Date[] } => {
    const start = DateTime.fromJSDate(instant, { zone }).startOf(period).toMillis();
    const found = periods.get(start) ?? { nights: [], slots: [] };
    periods.set(start, found);
    return found;
  };
  for (const night of nights) periodOf(night.slotAt).nights.push(night);
  for (const slot of slots) periodOf(slot).slots.push(slot);

  const gap = (night: Night, slot: Date): number =>
    Math.abs(night.slotAt.getTime() - slot.getTime());
  return [...periods.values()].flatMap(({ nights, slots }) =>
    nights.length <= slots.length
      ? align(nights, slots, gap)
      : align(slots, nights, (slot, night) => gap(night, slot)).map(
          ([slot, night]): [Night, Date] => [night, slot],
        ),
  );
}

const DAY = 86_400_000;
/** A series that moves further than a week is a new pattern, and not the old one shifted. */
export const LONGEST_SHIFT = 7 * DAY;
/** Months differ in length, so the nights of a monthly series do not all move equally far. */
const UNEVENNESS = 3.5 * DAY;
/** How much nearer the other nights must come for the first to be left without a date. */
const COST_OF_LOSING_THE_FIRST = 2.5 * DAY;

/**
 * Pairs nights with slots one for one if all of them move about equally far, whatever weeks or
 * months they cross. Gives nothing if the slots are not the same series shifted.
 */
export function pairShifted<Night extends Slotted>(
  nights: readonly Night[],
  slots: readonly Date[],
  mayLoseFirst: boolean,
): [Night, Date][] {
  const shift = ([night, slot]: [Night, Date]): number => slot.getTime() - night.slotAt.getTime();
  const candidates = (mayLoseFirst ? [0, 1] : [0]).flatMap((lost) => {
    const pairs = pairInTurn(nights.slice(lost), slots);
    const first = pairs[0] ? shift(pairs[0]) : Infinity;
    const even = pairs.every((pair) => Math.abs(shift(pair) - first) < UNEVENNESS);
    const cost = Math.abs(first) + lost * COST_OF_LOSING_THE_FIRST;
    return even && Math.abs(first) < LONGEST_SHIFT ? [{ pairs, cost }] : [];
  });
  return candidates.sort((one, other) => one.cost - other.cost)[0]?.pairs ?? [];
}

/** The first night takes its nearest slot, and each later night the slot after. */
function pairInTurn<Night extends Slotted>(
  nights: readonly Night[],
  slots: readonly Date[],
): [Night, Date][] {
  const gaps = slots.map((slot) => Math.abs(slot.getTime() - Number(nights[0]?.slotAt)));
  const nearest = gaps.indexOf(Math.min(...gaps));
  return nights.flatMap((night, index): [Night, Date][] => {
    const slot = slots[nearest + index];
    return slot ? [[night, slot]] : [];
  });
}

/** Gives each of the few its nearest of the many, leaving enough for those that come after it. */
function align<Few, Many>(
  few: readonly Few[],
  many: readonly Many[],
  gap: (one: Few, other: Many) => number,
): [Few, Many][] {
  let next = 0;
  return few.map((one, index) => {
    const free = many.slice(next, many.length - (few.length - index - 1));
    const nearest = free.reduce((best, each) => (gap(one, each) < gap(one, best) ? each : best));
    next += free.indexOf(nearest) + 1;
    return [one, nearest];
  });
}
