import { Refusal } from '../../../platform/decider.js';
import { idTaken } from '../../../platform/idempotency/idempotency-key.js';
import { checkMarks, peekTable, reportInTheWay, writableTable } from './checks.js';
import type { NightCommand, RollEntry } from './commands.js';
import { type Draft, followUp, playAt } from './consequences.js';
import { isPossible, marksFor, outcomeOf, pointsFor } from './dice.js';
import type { AtTable } from './events.js';
import type { BunkoNight, Round } from './night.js';
import { type Rules, targetOf } from './rules.js';
import { type Seat, throwerFor } from './seats.js';
import { endSilence } from './silent-tables.js';
import {
  type MarkCounts,
  type Roll,
  type Table,
  type Throw,
  hasEntries,
  inOrder,
  marksIn,
  nextRollAt,
} from './table.js';
import { type Position, advance, passedTo, positionOf, tallyAt } from './tally.js';
import { tiebreakAt, voidRolls } from './undo.js';

export const MAX_ROLLS_AT_A_TABLE = 5000;

/** The refusal of one of a list of rolls and turns, which refuses them all. */
export class EntryRefusal extends Refusal {
  constructor(
    readonly reason: Refusal,
    readonly entry: { readonly index: number; readonly number: number },
  ) {
    super(reason.code, reason.detail);
  }
}

/** All or nothing. The entries may begin with some that are already there. */
export function throwRolls(
  draft: Draft,
  { round, table, rolls }: NightCommand<'ThrowRolls'>,
): Refusal | undefined {
  const at = { round, table };
  // Carried from roll to roll, or a long batch would go over the table's rolls again for each.
  let position: Position | undefined;
  for (const [index, entry] of rolls.entries()) {
    const repeat = isRepeat(draft.night, at, entry);
    if (repeat === true && !position) continue;
    const next = repeat instanceof Refusal ? repeat : throwRoll(draft, at, entry, position);
    if (next instanceof Refusal) {
      const refusal =
        rolls.length === 1 || next.code === 'invalid-request' ? next : inBatch(next, entry);
      return new EntryRefusal(refusal, { index, number: entry.number });
    }
    position = next;
  }
  return undefined;
}

function inBatch({ code, detail }: Refusal, { number, thrown }: RollEntry): Refusal {
  const entry = `${'points' in thrown ? 'Turn' : 'Roll'} ${number}`;
  return new Refusal(code, `${entry} was refused, so none of the batch was recorded. ${detail}`);
}

export function isRepeat(night: BunkoNight, at: AtTable, entry: RollEntry): boolean | Refusal {
  const { number, id } = entry;
  const roll = peekTable(night, at)?.rolls[number - 1];
  const sameThrow = roll !== undefined && isSameThrow(night.rules, roll, entry);
  if (id === undefined) return sameThrow;

  if (sameThrow && roll.id === id) return true;
  if (night.rollIds.has(id) || night.usedKeys.has(id)) return idTaken(id);
  return sameThrow && roll.id === undefined;
}

function clubMarksOf(rules: Rules, dice: Roll['dice'], given?: MarkCounts): MarkCounts | undefined {
  const counts = Object.entries({ ...(dice && marksFor(rules, dice)), ...given }).filter(
    ([, count]) => count > 0,
  );
  return counts.length > 0 ? Object.fromEntries(counts) : undefined;
}

function isSameThrow(rules: Rules, roll: Roll, { thrown, seat, marks }: RollEntry): boolean {
  if (inOrder(roll.clubMarks) !== inOrder(clubMarksOf(rules, roll.dice, marks))) return false;
  if ('outcome' in thrown) return roll.outcome === thrown.outcome;
  if ('dice' in thrown)
    return thrown.random ? roll.random === true : roll.dice?.join() === thrown.dice.join();
  return (
    roll.seat === seat &&
    roll.points === thrown.points &&
    roll.marks?.bunkos === thrown.bunkos &&
    roll.marks.bunkettes === thrown.bunkettes &&
    roll.marks.wipeout === thrown.wipeout
  );
}

/** `inHand` is the table as the batch's earlier entries would leave it. A refusal must not take those for facts. */
function throwRoll(
  draft: Draft,
  at: AtTable,
  entry: RollEntry,
  inHand?: Position,
): Position | Refusal {
  const { rules } = draft.night;
  const table = writableTable(draft.night, at, { open: true });
  if (table instanceof Refusal) return table;
  if (entry.number !== nextRollAt(table)) {
    return new Refusal(
      'roll-out-of-sequence',
      inHand
        ? `The entry before it is number ${table.rolls.length}. Number a batch without gaps.`
        : `Table ${at.table} is at roll ${nextRollAt(table)}, not ${entry.number}. Check the tally, and carry on from its nextRoll.`,
    );
  }

  const round = draft.round(at.round);
  const isTurn = 'points' in entry.thrown;
  const setting = { table: at.table, bellStands: round.bell !== null };
  const lagging = setting.bellStands && entry.beforeBell === true;
  // A turn names its seat, so it can be added after the table has played on. A roll cannot.
  const tiebreak = lagging && isTurn ? tiebreakAt(rules, table) : undefined;
  const position = tiebreak?.from ?? inHand ?? positionAt(rules, round, table);
  const refusal = checkTakesRoll(table, position, { lagging, isTurn }, inHand !== undefined);
  if (refusal) return refusal;

  const seat = entry.seat ?? position.seat;
  if (!isTurn && seat !== position.seat && position.rolls !== 'none') {
    const holder = inHand
      ? `The entries before it would leave the dice with seat ${position.seat}`
      : `Seat ${position.seat} holds the dice`;
    return new Refusal('out-of-turn', `${holder}, not seat ${seat}.`);
  }

  const roll = scored(rules, at.round, entry, seat, lagging || !setting.bellStands);
  if (roll instanceof Refusal) return roll;
  if (isTurn && !roll.beforeBell && passedTo(rules, setting, position, roll).status === 'done') {
    return new Refusal(
      'table-done',
      `The bell has rung, and table ${at.table} would be done before the dice reached seat ${seat}. To end it, enter the turns up to there with 0 points.`,
    );
  }

  const next = advance(rules, setting, position, roll);
  if (tiebreak?.rolls.length) {
    if (next.status === 'tiebreak') {
      return new Refusal(
        'table-done',
        `Table ${at.table} would still have been level at the bell, so its tiebreak stands.`,
      );
    }
    voidRolls(draft, at.round, table, tiebreak.rolls);
  }
  const tally = tallyAt(next);
  const promises = entry.confirmsBell === true && !draft.night.pads.get(at.round)?.has(at.table);
  draft.record({
    type: isTurn ? 'TurnScored' : 'RollThrown',
    round: at.round,
    table: at.table,
    playerId: throwerFor(table.seats, seat),
    roll,
    tally,
    ...(promises && { confirmsBell: true }),
  });
  // While a table plays on, nothing follows for the bell, the round or the seats.
  if (table.tally.status !== 'playing' || tally.status !== 'playing') followUp(draft, at.round);
  // A table that rang the bell, or has rolled since, has heard it.
  if (next.rang || !roll.beforeBell) endSilence(draft, at);
  return next;
}

/** Until the bell a table's tally says all, so a roll costs the same however many came before it. */
function positionAt(rules: Rules, round: Round, table: Table): Position {
  const { status, points, turnSeat: seat } = table.tally;
  if (status !== 'playing' || !points || !seat) return positionOf(rules, playAt(round, table));
  const rolls = hasEntries(table) ? 'all before the bell' : 'none';
  return { status, points, seat, rang: false, rolls, passes: 0 };
}

/** What an entry is worth in a round, or why it cannot have happened. */
export function scored(
  rules: Rules,
  round: number,
  { number, thrown, id, marks: given }: RollEntry,
  seat: Seat,
  beforeBell: boolean,
): Throw | Refusal {
  const refusal = checkMarks(rules, given);
  if (refusal) return refusal;
  const target = targetOf(rules, round);
  let roll: Throw;
  if ('points' in thrown) {
    const { points, ...marks } = thrown;
    const least = marks.bunkos * rules.bunkoPoints + marks.bunkettes * rules.bunkettePoints;
    if (points < least) {
      return new Refusal(
        'invalid-request',
        `Must be at least ${least}: a turn's points include its Bunkos and Bunkettes.`,
      );
    }
    roll = { number, seat, dice: null, outcome: 'turn', points, beforeBell, id, marks };
  } else {
    const [dice, random] = 'dice' in thrown ? [thrown.dice, thrown.random] : [null];
    const outcome = 'outcome' in thrown ? thrown.outcome : outcomeOf(rules, target, thrown.dice);
    roll = {
      number,
      seat,
      dice,
      outcome,
      points: pointsFor(rules, outcome),
      beforeBell,
      random,
      id,
    };
  }

  const clubMarks = clubMarksOf(rules, roll.dice, given);
  if (clubMarks) roll = { ...roll, clubMarks };
  if (marksIn(roll, 'wipeouts') === 0 || isPossible(rules, target, 'wipeout')) return roll;
  return new Refusal(
    'impossible-outcome',
    'There is no wipeout in this round: three ones are a Bunko or a Bunkette.',
  );
}

function checkTakesRoll(
  table: Table,
  { status, rang, rolls }: Position,
  { lagging, isTurn }: { lagging: boolean; isTurn: boolean },
  followsOthers: boolean,
): Refusal | undefined {
  const done = (asItIs: string, asItWouldBe: string): Refusal =>
    new Refusal('table-done', followsOthers ? asItWouldBe : asItIs);

  if (table.report) return reportInTheWay(table);
  if (lagging && rolls === 'some after the bell' && (!isTurn || status === 'finishing-turn')) {
    return done(
      `Table ${table.number} has rolled since the bell. Undo those rolls to enter an earlier one.`,
      'It is marked beforeBell, but follows an entry that comes after the bell.',
    );
  }
  if (status === 'done' && rang) {
    return done(
      `Table ${table.number} has reached the goal, and is done.`,
      `The entries before it would take table ${table.number} to the goal, and end its play.`,
    );
  }
  if (status === 'done' && !lagging) {
    const remedy = 'Send a roll that was thrown before the bell with beforeBell.';
    return done(
      `The bell has rung, and table ${table.number} is done. ${remedy}`,
      `The bell has rung, and the entries before it would end the play at table ${table.number}. ${remedy}`,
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
