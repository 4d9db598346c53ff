import { refused } from '../../../platform/http/problem.js';
import { showTime } from '../../../platform/time/times.js';
import type { Resolve } from '../../../players/roster.js';
import type { Warning } from '../../shared-rules.js';
import { noSuchTable, notSeated } from '../rules/checks.js';
import type { AtTable } from '../rules/events.js';
import * as bunko from '../rules/night.js';
import { quarterOf, roundsIn, targetOf } from '../rules/rules.js';
import { type Seat, type Seats, throwerFor } from '../rules/seats.js';
import { isSilent } from '../rules/silent-tables.js';
import {
  type MarkName,
  type Marks,
  type Report,
  type Roll as StoredRoll,
  type Table,
  byMark,
  earnsMark,
  markKeysIn,
  nextRollAt,
  rolledMarks,
  standingRolls,
  throwerOf,
} from '../rules/table.js';
import { turnsOf } from '../rules/tally.js';
import { seatingWarnings } from '../rules/warnings.js';
import type { NightAtVersion } from './bunko-nights.js';
import type { Roll } from './rolls.dto.js';
import type { Round } from './rounds.dto.js';
import {
  type MarksByKey,
  type TableAnswer,
  type Tally,
  TallyReport,
  type TallySheet,
} from './tables.dto.js';

/** For reads, which find only the rounds that exist. */
export function roundIn({ night }: NightAtVersion, number: number): bunko.Round {
  const round = bunko.existingRound(night, number);
  if (!round) throw refused(notSeated(number));
  return round;
}

/** For the answer to a write, which shows its round even if that has since ceased to exist. */
export function writtenRound({ night }: NightAtVersion, number: number): bunko.Round {
  const round = night.rounds[number - 1];
  if (!round) throw refused(notSeated(number));
  return round;
}

export function tableIn(round: bunko.Round, number: number): Table {
  const table = round.tables[number - 1];
  if (!table) throw refused(noSuchTable(round));
  return table;
}

export function mapSeats(seats: Seats, resolve: Resolve): Seats {
  return seats.map((player) => player && resolve(player)) as unknown as Seats;
}

export function showRound(view: NightAtVersion, round: bunko.Round): Round {
  const { night, version } = view;
  return {
    number: round.number,
    quarter: quarterOf(night.rules, round.number),
    target: targetOf(night.rules, round.number),
    last: round.number === roundsIn(night.rules),
    status: bunko.statusOf(night, round),
    locked: bunko.isLocked(night, round.number),
    bell: round.bell && { cause: round.bell.cause, table: round.bell.table },
    rungByHand: bunko.wasRungByHand(round),
    closesAt: round.closesAt === null ? null : showTime(new Date(round.closesAt), view.timeZone),
    warnings: showSeatingWarnings(view, round),
    tables: round.tables.map((table) => showTallyWithMarks(view, round, table)),
    version,
  };
}

/** Only for seats that have yet to be taken: who is stationary may have changed since the others. */
export function showSeatingWarnings(
  view: NightAtVersion,
  round: bunko.Round | undefined,
): Warning[] {
  const { night } = view;
  return round && round.number > night.opened
    ? showWarnings(view, seatingWarnings(night, round))
    : [];
}

export function showTally(view: NightAtVersion, round: bunko.Round, table: Table): Tally {
  const { status, points, turnSeat, winner } = table.tally;
  return {
    table: table.number,
    status,
    seats: mapSeats(table.seats, view.resolve),
    points,
    turn: turnSeat && showTurn(view, table, turnSeat),
    winner,
    nextRoll: nextRollAt(table),
    reported: table.report !== null,
    report: table.report && showReport(view, table.report),
    silent: isSilent(view.night, round, table.number),
  };
}

function showTallyWithMarks(view: NightAtVersion, round: bunko.Round, table: Table): Tally {
  const tally = showTally(view, round, table);
  const marked = table.rolls.filter((roll) => !roll.voided && earnsMark(roll));
  if (marked.length === 0) return tally;
  const keys = markKeysIn(marked);
  const rolled = (name: MarkName): Marks =>
    mapMarks(rolledMarks(table.seats, marked, name), view.resolve);
  return {
    ...tally,
    rolled: {
      bunkos: rolled('bunkos'),
      bunkettes: rolled('bunkettes'),
      wipeouts: rolled('wipeouts'),
      ...(keys.length > 0 && { marks: byMark(keys, rolled) }),
    },
  };
}

export function mapMarks(marks: Marks, resolve: Resolve): Marks {
  return Object.fromEntries(
    Object.entries(marks).map(([player, count]) => [resolve(player), count]),
  );
}

export function mapMarksByKey(marks: MarksByKey, resolve: Resolve): MarksByKey {
  return Object.fromEntries(
    Object.entries(marks).map(([key, counts]) => [key, mapMarks(counts, resolve)]),
  );
}

export function showReport({ resolve }: NightAtVersion, report: Report): TallyReport {
  const { points, winner, bunkos, bunkettes, wipeouts, marks } = report;
  return {
    points,
    winner,
    bunkos: mapMarks(bunkos, resolve),
    bunkettes: mapMarks(bunkettes, resolve),
    ...(wipeouts && { wipeouts: mapMarks(wipeouts, resolve) }),
    ...(marks && { marks: mapMarksByKey(marks, resolve) }),
  };
}

export function showWarnings({ resolve }: NightAtVersion, warnings: readonly Warning[]): Warning[] {
  return warnings.map((warning) => ({ ...warning, playerIds: warning.playerIds?.map(resolve) }));
}

export function showTallySheet(view: NightAtVersion, round: bunko.Round, table: Table): TallySheet {
  const rolls = standingRolls(table);
  return {
    ...showTallyWithMarks(view, round, table),
    turns: turnsOf(view.night.rules, rolls).map(({ seat, ...scored }) => ({
      ...showTurn(view, table, seat),
      ...scored,
    })),
    lastRoll: rolls.at(-1)?.number ?? null,
    version: view.version,
  };
}

export function showRoll(view: NightAtVersion, table: Table, roll: StoredRoll): Roll {
  const { number, seat, dice, outcome, points, marks, beforeBell, voided } = roll;
  const playerId = view.resolve(throwerOf(table.seats, roll) as string);
  const shown = { number, seat, playerId, dice, outcome, points, beforeBell, voided };
  return { ...shown, ...marks, ...(roll.clubMarks && { marks: roll.clubMarks }) };
}

export function showTableAnswer(view: NightAtVersion, at: AtTable): TableAnswer {
  const round = writtenRound(view, at.round);
  return {
    tally: showTally(view, round, tableIn(round, at.table)),
    roundStatus: bunko.statusOf(view.night, round),
    version: view.version,
  };
}

function showTurn(
  { resolve }: NightAtVersion,
  { seats }: Table,
  seat: Seat,
): { seat: Seat; playerId: string } {
  const thrower = throwerFor(seats, seat);
  if (thrower === null) throw new Error(`Seat ${seat} and its partner are both ghosts.`);
  return { seat, playerId: resolve(thrower) };
}
