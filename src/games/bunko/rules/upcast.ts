import type { GameEvent } from '../../../platform/decider.js';
import { peekTable } from './checks.js';
import { winnersOf } from './consequences.js';
import type { NightEvent } from './events.js';
import type { BunkoNight } from './night.js';
import { throwerFor } from './seats.js';

/** Releases 0.1.0 and 0.2.0 both wrote schema 1, so the fields that 0.2.0 added may be missing from it. */
export const SCHEMA_VERSION = 2;

/** Gives an older event today's form. It is the only code that knows what earlier releases stored. */
export function upcast(stored: GameEvent, before: BunkoNight): NightEvent {
  const event = stored as NightEvent;
  switch (event.type) {
    case 'NightStarted':
    case 'NightImported':
      return { ...event, rules: withDefaults(event.rules, { roundSeconds: null, marks: [] }) };
    case 'RollThrown':
    case 'RollVoided': {
      const table = peekTable(before, event);
      const roll = event.type === 'RollThrown' ? event.roll : table?.rolls[event.number - 1];
      const playerId = table && roll ? throwerFor(table.seats, roll.seat) : null;
      return withDefaults(event, { playerId });
    }
    case 'RoundSettled': {
      const round = before.rounds[event.round - 1];
      return withDefaults(event, { winners: round ? winnersOf(round) : [] });
    }
    default:
      return event;
  }
}

function withDefaults<Stored extends object>(stored: Stored, defaults: object): Stored {
  return { ...defaults, ...stored };
}
