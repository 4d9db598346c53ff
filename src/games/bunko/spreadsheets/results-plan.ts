import { randomUUID } from 'node:crypto';
import { eachInSlices } from '../../../platform/time/slices.js';
import { dayOfStart } from '../../../platform/time/starts.js';
import { readTime } from '../../../platform/time/times.js';
import type { People } from '../../../players/spreadsheets/people.js';
import type { PlayerCard } from '../rules/events.js';
import { isSameCard } from '../rules/paper.js';
import type { ResultNight } from './result-nights.js';
import type { NightChange } from './results-import.dto.js';
import type { CalendarNight } from './season-calendar.js';

/** A file gives no time of day. */
const USUAL_START = 'T19:00';
const MINUTE = 60_000;

export interface PlannedNight extends ResultNight {
  readonly id: string;
  readonly startsAt: Date;
  /** The night of the calendar that takes the results, if there is one. */
  readonly existing: CalendarNight | undefined;
  readonly cards: readonly PlayerCard[];
  readonly change: NightChange;
}

/**
 * Gives each date its night: the one imported before, or else one that was scheduled and never
 * started, as when a club played on paper, or else a new one. `calendar` is earliest first.
 */
export async function planNights(
  nights: readonly ResultNight[],
  calendar: readonly CalendarNight[],
  people: People,
  zone: string,
): Promise<PlannedNight[]> {
  const days = new Map<string, { given: ResultNight[]; had: CalendarNight[] }>();
  for (const night of nights) {
    const day = days.get(night.date) ?? { given: [], had: [] };
    days.set(night.date, day);
    day.given.push(night);
  }
  await eachInSlices(calendar, (night) => days.get(dayOfStart(night, zone))?.had.push(night));

  const plan: PlannedNight[] = [];
  await eachInSlices(days, ([date, { given, had }]) => {
    const imported = had.filter((each) => each.imported);
    if (had.some((each) => each.started && !each.imported)) given[0]?.fault(alreadyPlayed(date));
    else if (imported.length > given.length)
      given[0]?.fault(`Two imported nights are on ${date}. Move one to its own date.`);

    const free = [...imported, ...had.filter((each) => !each.imported)];
    const usualStart = readTime(date + USUAL_START, zone).getTime();
    given.forEach((night, place) => {
      const existing = free[place];
      const cards = cardsOf(night, existing, people);
      plan.push({
        ...night,
        id: existing?.id ?? randomUUID(),
        // Nights of one day keep their order.
        startsAt: existing?.startsAt ?? new Date(usualStart + Math.min(place, 240) * MINUTE),
        existing,
        cards,
        change: existing?.imported ? changeTo(existing, cards, night.counted) : 'created',
      });
    });
  });
  return plan;
}

export function alreadyPlayed(date: string): string {
  return `The night of ${date} was already played here. Leave its rows out, and correct it on its sheets.`;
}

/** Someone who has been merged since keeps the id that she has in the night, so nothing changes. */
function cardsOf(
  { results }: ResultNight,
  existing: CalendarNight | undefined,
  people: People,
): PlayerCard[] {
  const playedAs = new Map(
    [...(existing?.cards.keys() ?? [])].map((id) => [people.withId(id)?.id, id]),
  );
  return [...results].map(([id, { card }]) => ({ playerId: playedAs.get(id) ?? id, card }));
}

function changeTo(
  night: CalendarNight,
  cards: readonly PlayerCard[],
  counted: boolean | null,
): NightChange {
  const isSame =
    night.counted === (counted ?? night.counted) &&
    night.cards.size === cards.length &&
    cards.every(({ playerId, card }) => isSameCard(card, night.cards.get(playerId)));
  return isSame ? 'unchanged' : 'updated';
}
