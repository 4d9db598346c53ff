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
