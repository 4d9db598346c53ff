import { Refusal } from '../../../platform/decider.js';
import { peekTable, reportInTheWay, writableTable } from './checks.js';
import type { NightCommand } from './commands.js';
import { type Draft, followUp, tallyAfter } from './consequences.js';
import type { AtTable } from './events.js';
import type { Rules } from './rules.js';
import { type Roll, type Table, standingRolls, throwerOf } from './table.js';
import { type Position, advance, positionOf } from './tally.js';

export function undoRoll(draft: Draft, command: NightCommand<'UndoRoll'>): Refusal | undefined {
  const { round, number } = command;
  if (peekTable(draft.night, command)?.rolls[number - 1]?.voided) return undefined;

  const table = writableTable(draft.night, command, { open: true });
  if (table instanceof Refusal) return table;
  if (table.report) return reportInTheWay(table);
  const last = standingRolls(table).at(-1);
  if (last?.number !== number) {
    const instead = last
      ? `Only roll ${last.number}, the last that stands, can be undone.`
      : 'No roll stands at this table.';
    return new Refusal('not-last-roll', instead);
  }

  voidRolls(draft, round, table, [last]);
  followUp(draft, round);
  return undefined;
}

/** Voids a table's last standing rolls, the latest first. */
export function voidRolls(draft: Draft, round: number, table: Table, last: readonly Roll[]): void {
  const at: AtTable = { round, table: table.number };
  const rolls = standingRolls(table);
  for (const roll of last.toReversed()) {
    rolls.pop();
    const tally = tallyAfter(draft.night, draft.round(round), table, { rolls });
    const playerId = throwerOf(table.seats, roll);
    draft.record({ type: 'RollVoided', ...at, number: roll.number, playerId, tally });
  }
}

/** The entries of a table's tiebreak, and the table as it was when that began. */
export function tiebreakAt(rules: Rules, table: Table): { rolls: Roll[]; from: Position } {
  const setting = { table: table.number, bellStands: true };
  const rolls = standingRolls(table);
  let from = positionOf(rules, { ...setting, rolls: [], report: null });
  for (const [index, roll] of rolls.entries()) {
    if (from.status === 'tiebreak' && !roll.beforeBell) return { rolls: rolls.slice(index), from };
    from = advance(rules, setting, from, roll);
  }
  return { rolls: [], from };
}
