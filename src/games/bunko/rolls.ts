import { idTaken } from '../attempts.js';
import { Refusal } from '../refusal.js';
import { peekTable, writableTable } from './checks.js';
import type { NightCommand, RollEntry, Thrown } from './commands.js';
import { followUp, playAt, tallyAfter } from './consequences.js';
import { isPossible, outcomeOf, pointsFor } from './dice.js';
import type { Draft } from './draft.js';
import { type AtTable, placeOfRoll } from './events.js';
import type { Night } from './night.js';
import { targetOf } from './rules.js';
import { type Roll, type Table, type Throw, nextRollAt, standingRolls } from './table.js';
import { type Play, type Position, positionOf } from './tally.js';

export const MAX_ROLLS_AT_A_TABLE = 5000;

/** All or nothing. The rolls may begin with some that are already there. */
export function throwRolls(
  draft: Draft,
  { round, table, rolls }: NightCommand<'ThrowRolls'>,
): Refusal | undefined {
  const at = { round, table };
  for (const entry of rolls) {
    const repeat = isRepeat(draft.night, at, entry);
    if (repeat === true && draft.events.length === 0) continue;
    const refusal = repeat instanceof Refusal ? repeat : throwRoll(draft, at, entry);
    if (!refusal) continue;
    if (rolls.length === 1) return refusal;
    return new Refusal(
      refusal.code,
      `Roll ${entry.number} was refused, so none of the batch was recorded. ${refusal.detail}`,
    );
  }
  return undefined;
}

function isRepeat(night: Night, at: AtTable, { number, thrown, id }: RollEntry): boolean | Refusal {
  const roll = peekTable(night, at)?.rolls[number - 1];
  const sameThrow = roll !== undefined && isSameThrow(roll, thrown);
  if (id === undefined) return sameThrow;

  const usedFor = night.attempts.get(id);
  if (usedFor === undefined) return sameThrow && roll.id === undefined;
  return (sameThrow && usedFor === placeOfRoll(at, number)) || idTaken(id);
}

function isSameThrow(roll: Roll, thrown: Thrown): boolean {
  if ('outcome' in thrown) return roll.outcome === thrown.outcome;
  return thrown.random ? roll.random === true : roll.dice?.join() === thrown.dice.join();
}

function throwRoll(draft: Draft, at: AtTable, entry: RollEntry): Refusal | undefined {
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
  const play = playAt(round, table);
  const position = positionOf(night.rules, play);
  const lagging = play.bellStands && entry.beforeBell === true;
  const refusal = checkTakesRoll(table, play, position, lagging);
  if (refusal) return refusal;

  const seat = entry.seat ?? position.seat;
  if (seat !== position.seat && play.rolls.length > 0) {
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
    dice: null,
    ...thrown,
    outcome,
    points: pointsFor(night.rules, outcome),
    beforeBell: lagging || !play.bellStands,
    ...(id !== undefined && { id }),
  };
  const tally = tallyAfter(night, round, table, { rolls: [...play.rolls, roll] });
  draft.record({ type: 'RollThrown', ...at, roll, tally });
  followUp(draft, at.round);
  return undefined;
}

function checkTakesRoll(
  table: Table,
  { rolls }: Play,
  { status, rang }: Position,
  lagging: boolean,
): Refusal | undefined {
  if (table.report) return reportInTheWay(table);
  if (lagging && rolls.some((roll) => !roll.beforeBell)) {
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
