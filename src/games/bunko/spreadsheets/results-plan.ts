import { randomUUID } from 'node:crypto';
import type { ImportedRows } from '../../../platform/files/table.js';
import { dayOf, readTime } from '../../../platform/time/times.js';
import type { People } from '../../../players/spreadsheets/people.js';
import type { PlayerCard } from '../rules/events.js';
import type { ResultNight } from './result-nights.js';
import { type ResultField, TOTALS } from './result-rows.js';
import type { NightChange } from './results-import.dto.js';
import type { CalendarNight } from './season-calendar.js';

/** A file gives no time of day. */
const USUAL_START = 'T19:00';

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
export function planNights(
  table: ImportedRows<ResultField>,
  nights: readonly ResultNight[],
  calendar: readonly CalendarNight[],
  people: People,
  zone: string,
): PlannedNight[] {
  const byDate = new Map<string, CalendarNight[]>();
  for (const night of calendar) {
    const date = dayOf(night.startsAt, zone);
    byDate.set(date, [...(byDate.get(date) ?? []), night]);
  }

  return nights.map((night) => {
    const { date, row } = night;
    const thatDay = byDate.get(date) ?? [];
    const [imported, another] = thatDay.filter((each) => each.imported);
    if (thatDay.some((each) => each.started && !each.imported))
      table.fault(row, 'date', alreadyPlayed(date));
    else if (another)
      table.fault(row, 'date', `Two imported nights are on ${date}. Move one to its own date.`);

    const existing = imported ?? thatDay[0];
    const cards = cardsOf(night, existing, people);
    return {
      ...night,
      id: existing?.id ?? randomUUID(),
      startsAt: existing?.startsAt ?? readTime(date + USUAL_START, zone),
      existing,
      cards,
      change: imported ? changeTo(imported, cards) : 'created',
    };
  });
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

function changeTo(night: CalendarNight, cards: readonly PlayerCard[]): NightChange {
  const isSame =
    night.cards.size === cards.length &&
    cards.every(({ playerId, card }) =>
      TOTALS.every((total) => card[total] === night.cards.get(playerId)?.[total]),
    );
  return isSame ? 'unchanged' : 'updated';
}
