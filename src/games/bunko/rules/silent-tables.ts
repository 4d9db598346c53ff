import { Refusal } from '../../../platform/decider.js';
import { writableTable } from './checks.js';
import type { NightCommand } from './commands.js';
import type { Draft } from './consequences.js';
import type { AtTable } from './events.js';
import type { BunkoNight, Round } from './night.js';

// A pad that has lost its connection looks like a table that has stopped rolling. So a pad may promise
// to confirm the closing bell, and its table is silent until someone does. Silence stops nothing:
// it tells the room that the table's score may not be its last.

function awaitsConfirmation(night: BunkoNight, round: Round, table: number): boolean {
  return round.bell !== null && night.pads.get(round.number)?.get(table) === 'scoring';
}

/** A tally that was reported before the bell needs no confirming. */
export function isSilent(night: BunkoNight, round: Round, table: number): boolean {
  return awaitsConfirmation(night, round, table) && !round.tables[table - 1]?.report;
}

export function silentTables(night: BunkoNight, round: Round): number[] {
  return round.tables.map(({ number }) => number).filter((table) => isSilent(night, round, table));
}

/** Also after the lock, as it changes no score. */
export function confirmBell(draft: Draft, at: NightCommand<'ConfirmBell'>): Refusal | undefined {
  const table = writableTable(draft.night, at, { open: true, correction: true });
  if (table instanceof Refusal) return table;
  endSilence(draft, at);
  return undefined;
}

export function endSilence(draft: Draft, { round, table }: AtTable): void {
  if (!awaitsConfirmation(draft.night, draft.round(round), table)) return;
  draft.record({ type: 'BellConfirmed', round, table });
  if (silentTables(draft.night, draft.round(round)).length === 0)
    draft.record({ type: 'SilenceEnded', round });
}
