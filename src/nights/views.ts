import type { Resolve } from '../clubs/roster.js';
import { noSuchTable, notSeated } from '../games/bunko/checks.js';
import type { AtTable } from '../games/bunko/events.js';
import * as bunko from '../games/bunko/night.js';
import { quarterOf, roundsIn, targetOf } from '../games/bunko/rules.js';
import { type Seat, type Seats, throwerFor } from '../games/bunko/seats.js';
import {
  type Roll as StoredRoll,
  type Table,
  nextRollAt,
  standingRolls,
} from '../games/bunko/table.js';
import { turnsOf } from '../games/bunko/tally.js';
import { refused } from '../http/problem.js';
import type { Scene } from './bunko-nights.js';
import type { Roll } from './rolls.dto.js';
import type { Round } from './rounds.dto.js';
import type { TableAnswer, Tally, TallySheet } from './tables.dto.js';

/** For reads, which find only the rounds that exist. */
export function roundIn({ night }: Scene, number: number): bunko.Round {
  const round = bunko.existingRound(night, number);
  if (!round) throw refused(notSeated(number));
  return round;
}

/** For the answer to a write, which shows its round even if that has since ceased to exist. */
export function writtenRound({ night }: Scene, number: number): bunko.Round {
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

export function showRound(scene: Scene, round: bunko.Round): Round {
  const { night, version } = scene;
  return {
    number: round.number,
    quarter: quarterOf(night.rules, round.number),
    target: targetOf(night.rules, round.number),
    last: round.number === roundsIn(night.rules),
    status: bunko.statusOf(night, round),
    locked: bunko.isLocked(night, round.number),
    bell: round.bell && { cause: round.bell.cause, table: round.bell.table },
    rungByHand: bunko.wasRungByHand(round),
    tables: round.tables.map((table) => showTally(scene, table)),
    version,
  };
}

export function showTally(scene: Scene, table: Table): Tally {
  const { status, points, turnSeat, winner } = table.tally;
  return {
    table: table.number,
    status,
    seats: mapSeats(table.seats, scene.resolve),
    points,
    turn: turnSeat && showTurn(scene, table, turnSeat),
    winner,
    nextRoll: nextRollAt(table),
    reported: table.report !== null,
  };
}

export function showTallySheet(scene: Scene, table: Table): TallySheet {
  const rolls = standingRolls(table);
  return {
    ...showTally(scene, table),
    turns: turnsOf(rolls).map(({ seat, ...scored }) => ({
      ...showTurn(scene, table, seat),
      ...scored,
    })),
    lastRoll: rolls.at(-1)?.number ?? null,
    version: scene.version,
  };
}

export function showRoll(scene: Scene, table: Table, roll: StoredRoll): Roll {
  const { number, seat, dice, outcome, points, beforeBell, voided } = roll;
  return { number, ...showTurn(scene, table, seat), dice, outcome, points, beforeBell, voided };
}

export function showTableAnswer(scene: Scene, at: AtTable): TableAnswer {
  const round = writtenRound(scene, at.round);
  return {
    tally: showTally(scene, tableIn(round, at.table)),
    roundStatus: bunko.statusOf(scene.night, round),
    version: scene.version,
  };
}

function showTurn(
  { resolve }: Scene,
  { seats }: Table,
  seat: Seat,
): { seat: Seat; playerId: string | null } {
  const thrower = throwerFor(seats, seat);
  return { seat, playerId: thrower && resolve(thrower) };
}
