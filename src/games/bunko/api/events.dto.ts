import { eventType, publicEvents } from '../../../platform/http/event-types.js';
import { model } from '../../../platform/http/models.js';
import {
  count,
  described,
  flag,
  listOf,
  nullable,
  objectOf,
  oneOf,
  uuid,
  withExample,
} from '../../../platform/http/shapes.js';
import { SIDES } from '../../shared-rules.js';
import { BunkoHouseRules } from '../definition.dto.js';
import type { NightEvent } from '../rules/events.js';
import { TABLE_STATUSES } from '../rules/table.js';
import { dice, outcome, rollNumber as number } from './rolls.dto.js';
import { roundNumber as round, seating } from './rounds.dto.js';
import { TeamPoints, marks, seat, seats, tableNumber as table } from './tables.dto.js';

const playerId = uuid;
const kind = oneOf(['open', 'close']);
const teamPoints = nullable(model(TeamPoints));
const ringer = described(nullable(table), 'Null for a ring by hand that no table made.');
const card = {
  playerId,
  wins: count,
  losses: count,
  bunkos: count,
  bunkettes: nullable(count),
  points: nullable(count),
};

function tablesIn({ round, tallies }: NightEvent<'TablesUnreported' | 'TablesResumed'>): {
  round: number;
  tables: number[];
} {
  return { round, tables: tallies.map(({ table }) => table) };
}

export const BUNKO_EVENTS = publicEvents<NightEvent>('Bunko', {
  RollThrown: eventType(
    'A roll, with the tally that it leaves. A scoreboard applies it, and on any other event reads the round again.',
    {
      round,
      table,
      number,
      seat,
      dice: nullable(dice),
      outcome,
      points: withExample(count, 2),
      beforeBell: flag,
      teamPoints,
      tableStatus: withExample(oneOf(TABLE_STATUSES), 'playing'),
      turnSeat: nullable(seat),
    },
    ({ round, table, roll, tally }) => ({
      round,
      table,
      ...roll,
      teamPoints: tally.points,
      tableStatus: tally.status,
      turnSeat: tally.turnSeat,
    }),
  ),
  RollVoided: eventType('A roll was undone.', { round, table, number }),
  TallyReported: eventType(
    "A table's result was entered from paper.",
    { round, table, points: teamPoints, winner: oneOf(SIDES), bunkos: marks, bunkettes: marks },
    ({ round, table, report }) => ({ round, table, ...report }),
  ),
  TallyWithdrawn: eventType('A reported result was taken back.', { round, table }),
  TablesUnreported: eventType(
    'The round was forced shut without these tables.',
    { round, tables: listOf(table) },
    tablesIn,
  ),
  TablesResumed: eventType(
    'These tables are no longer unreported.',
    { round, tables: listOf(table) },
    tablesIn,
  ),

  BellRung: eventType('Sent once, when the bell comes to stand.', {
    round,
    kind,
    cause: oneOf(['goal', 'hand']),
    table: ringer,
  }),
  BellTakenBack: eventType('The bell no longer stands.', { round, kind }),
  HandRingAdded: eventType('A ring by hand when the closing bell already stood.', {
    round,
    table: ringer,
  }),
  HandRingWithdrawn: eventType('A closing ring by hand was taken back.', { round }),

  RoundSeated: eventType("A round's seats are known.", { round, tables: seating }),
  SeatsChanged: eventType(
    'People changed chairs at these tables.',
    { round, tables: listOf(objectOf({ table, seats })) },
    ({ round, tables }) => ({
      round,
      tables: tables.map(({ table, seats }) => ({ table, seats })),
    }),
  ),
  RoundSettled: eventType('Every table is done, and the round counts.', { round }),
  RoundReopened: eventType('A settled round is under way again.', { round }),
  RoundDiscarded: eventType('The round was dropped.', { round }),

  PlayerJoined: eventType('A latecomer joined.', { playerId }),
  PlayerLeft: eventType('She went home early.', { playerId }),
  CardEntered: eventType('A paper card stands in for her rounds.', card, ({ playerId, card }) => ({
    playerId,
    ...card,
  })),
  CardWithdrawn: eventType('Her paper card was taken back.', { playerId }),

  NightStarted: eventType('The rules are fixed, and the first round is seated.', {
    rules: model(BunkoHouseRules),
    tables: seating,
  }),
  NightImported: eventType(
    'The results came from a spreadsheet.',
    { cards: listOf(objectOf(card)) },
    ({ cards }) => ({ cards: cards.map(({ playerId, card }) => ({ playerId, ...card })) }),
  ),
  NightFinished: eventType('The night is over.', {}),
});
