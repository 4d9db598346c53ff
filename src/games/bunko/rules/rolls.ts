import { Refusal } from '../../../platform/decider.js';
import { idTaken } from '../../../platform/idempotency/idempotency-key.js';
import { peekTable, writableTable } from './checks.js';
import type { NightCommand, RollEntry, Thrown } from './commands.js';
import { type Draft, followUp, playAt, tallyAfter } from './consequences.js';
import { isPossible, outcomeOf, pointsFor } from './dice.js';
import type { AtTable } from './events.js';
import type { BunkoNight } from './night.js';
import { hasRollId } from './roll-ids.js';
import { targetOf } from './rules.js';
import { type Roll, type Table, type Throw, nextRollAt, standingRolls } from './table.js';
import { type Position, advance, positionOf, tallyAt } from './tally.js';

export const MAX_ROLLS_AT_A_TABLE = 5000;

/** All or nothing. The rolls may begin with some that are already there. */
export function throwRolls(
  draft: Draft,
  { round, table, rolls }: NightCommand<'ThrowRolls'>,
): Refusal | undefined {
  const at = { round, table };
  // Carried from roll to roll, or a long batch would go over the table's rolls again for each.
  let position: Position | undefined;
  for (const entry of rolls) {
    const repeat = isRepeat(draft.night, at, entry);
    if (repeat === true && !position) continue;
    const next = repeat instanceof Refusal ? repeat : throwRoll(draft, at, entry, position);
    if (next instanceof Refusal) return rolls.length === 1 ? next : inBatch(next, entry);
    position = next;
  }
  return undefined;
}

function inBatch({ code, detail }: Refusal, { number }: RollEntry): Refusal {
  return new Refusal(
    code,
    `Roll ${number} was refused, so none of the batch was recorded. ${detail}`,
  );
}

function isRepeat(
  night: BunkoNight,
  at: AtTable,
  { number, thrown, id }: RollEntry,
): boolean | Refusal {
  const roll = peekTable(night, at)?.rolls[number - 1];
  const sameThrow = roll !== undefined && isSameThrow(roll, thrown);
  if (id === undefined) return sameThrow;

  if (sameThrow && roll.id === id) return true;
  if (hasRollId(night.rollIds, id) || night.usedKeys.has(id)) return idTaken(id);
  return sameThrow && roll.id === undefined;
}

function isSameThrow(roll: Roll, thrown: Thrown): boolean {
  if ('outcome' in thrown) return roll.outcome === thrown.outcome;
  return thrown.random ? roll.random === true : roll.dice?.join() === thrown.dice.join();
}

function throwRoll(
  draft: Draft,
  at: AtTable,
  entry: RollEntry,
  known?: Position,
): Position | Refusal {
  const { night } = draft;
  const table = writableTable(night, at, { open: true });
  if (table instanceof Refusal) return table;
  if (entry.number !== nextRollAt(table)) {
    return new Refusal(
      'roll-out-of-sequence',
      `Table ${at.table} is at roll ${nextRollAt(table)}, not ${entry.number}. Check the tally, and carry on from its nextRoll.`,
    );
  }

  const round = draft.round(at.round);
  const position = known ?? positionOf(night.rules, playAt(round, table));
  const bellStands = round.bell !== null;
  const lagging = bellStands && entry.beforeBell === true;
  const refusal = checkTakesRoll(table, position, lagging);
  if (refusal) return refusal;

  const seat = entry.seat ?? position.seat;
  if (seat !== position.seat && position.rolls !== 'none') {
    return new Refusal('out-of-turn', `Seat ${position.seat} holds the dice, not seat ${seat}.`);
  }

  const { thrown, number, id } = entry;
  const target = targetOf(night.rules, at.round);
  const outcome =
    'outcome' in thrown ? thrown.outcome : outcomeOf(night.rules, target, thrown.dice);
  if (!isPossible(night.rules, target, outcome)) {
    return new Refusal(
      'impossible-outcome',
      'There is no wipeout in this round: three ones are a Bunko or a Bunkette.',
    );
  }

  const roll: Throw = {
    number,
    seat,
    dice: 'dice' in thrown ? thrown.dice : null,
    outcome,
    points: pointsFor(night.rules, outcome),
    beforeBell: lagging || !bellStands,
    random: 'dice' in thrown ? thrown.random : undefined,
    id,
  };
  const next = advance(night.rules, { table: at.table, bellStands }, position, roll);
  draft.record({ type: 'RollThrown', ...at, roll, tally: tallyAt(next) });
  followUp(draft, at.round);
  return next;
}

function checkTakesRoll(
  table: Table,
  { status, rang, rolls }: Position,
  lagging: boolean,
): Refusal | undefined {
  if (table.report) return reportInTheWay(table);
  if (lagging && rolls === 'some after the bell') {
    return new Refusal(
      'table-done',
      `Table ${table.number} has rolled since the bell. Undo those rolls to enter an earlier one.`,
    );
  }
  if (status === 'done' && rang)
    return new Refusal('table-done', `Table ${table.number} has reached the goal, and is done.`);
  if (status === 'done' && !lagging) {
    return new Refusal(
      'table-done',
      `The bell has rung, and table ${table.number} is done. Send a roll that was thrown before the bell with beforeBell.`,
    );
  }
  if (table.rolls.length >= MAX_ROLLS_AT_A_TABLE) {
    return new Refusal(
      'too-many-rolls',
      `A table may have ${MAX_ROLLS_AT_A_TABLE} rolls in a round. Report its tally instead.`,
    );
  }
  return undefined;
}

function reportInTheWay({ number }: Table): Refusal {
  return new Refusal(
    'table-done',
    `Table ${number} has reported its tally. Withdraw that to change its rolls.`,
  );
}

export function undoRoll(
  draft: Draft,
  { round, table: tableNumber, number }: NightCommand<'UndoRoll'>,
): Refusal | undefined {
  const at = { round, table: tableNumber };
  if (peekTable(draft.night, at)?.rolls[number - 1]?.voided) return undefined;

  const table = writableTable(draft.night, at, { open: true });
  if (table instanceof Refusal) return table;
  if (table.report) return reportInTheWay(table);
  const rolls = standingRolls(table);
  const last = rolls.pop();
  if (last?.number !== number) {
    const instead = last
      ? `Only roll ${last.number}, the last that stands, can be undone.`
      : 'No roll stands at this table.';
    return new Refusal('not-last-roll', instead);
  }

  const tally = tallyAfter(draft.night, draft.round(round), table, { rolls });
  draft.record({ type: 'RollVoided', ...at, number, tally });
  followUp(draft, round);
  return undefined;
}
