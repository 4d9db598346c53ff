import { eventType, publicEvents } from '../../../platform/http/event-types.js';
import { model } from '../../../platform/http/models.js';
import {
  type ValuesOf,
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
import type { Outcome } from '../rules/dice.js';
import type { NightEvent } from '../rules/events.js';
import { BELL_CAUSES } from '../rules/night.js';
import { TABLE_STATUSES, type TurnMarks } from '../rules/table.js';
import { dice, outcome, rollNumber as number } from './rolls.dto.js';
import { roundNumber as round, seating } from './rounds.dto.js';
import { THROWER, TeamPoints, marks, seat, seats, tableNumber as table } from './tables.dto.js';

const playerId = uuid;
const kind = oneOf(['open', 'close']);
const teamPoints = nullable(model(TeamPoints));
const ringer = described(
  nullable(table),
  'Null for the timer, and for a ring by hand that no table made.',
);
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

const entry = {
  round,
  table,
  number,
  seat,
  playerId: described(uuid, `${THROWER} As the table was seated when it was entered.`),
  points: withExample(count, 2),
  beforeBell: flag,
  teamPoints,
  tableStatus: withExample(oneOf(TABLE_STATUSES), 'playing'),
  turnSeat: nullable(seat),
};

function showEntry({
  round,
  table,
  playerId,
  roll,
  tally,
}: NightEvent<'RollThrown' | 'TurnScored'>): ValuesOf<typeof entry> {
  const { points: teamPoints, status: tableStatus, turnSeat } = tally;
  return { round, table, playerId: playerId as string, ...roll, teamPoints, tableStatus, turnSeat };
}

const lateTaps = {
  round,
  table,
  number: described(number, "Its place among the night's late taps."),
};

export const BUNKO_EVENTS = publicEvents<NightEvent>('Bunko', {
  RollThrown: eventType(
    'A roll, with the tally that it leaves. A scoreboard applies it, and on any other event reads the round again.',
    { ...entry, dice: nullable(dice), outcome },
    (event) => ({
      ...showEntry(event),
      dice: event.roll.dice,
      outcome: event.roll.outcome as Outcome,
    }),
  ),
  TurnScored: eventType(
    'A whole turn, with the tally that it leaves. A scoreboard can apply it as it does a roll.',
    { ...entry, bunkos: count, bunkettes: count, wipeout: flag },
    (event) => ({ ...showEntry(event), ...(event.roll.marks as TurnMarks) }),
  ),
  RollVoided: eventType(
    'A roll or a turn was undone.',
    { round, table, number, playerId: described(uuid, THROWER), teamPoints },
    ({ playerId, tally, ...at }) => ({
      ...at,
      playerId: playerId as string,
      teamPoints: tally.points,
    }),
  ),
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
    cause: oneOf(BELL_CAUSES),
    table: ringer,
  }),
  BellTakenBack: eventType('The bell no longer stands.', { round, kind }),
  HandRingAdded: eventType('A ring by hand when the closing bell already stood.', {
    round,
    table: ringer,
  }),
  TimerRanOut: eventType("The round's time ran out when the closing bell already stood.", {
    round,
  }),
  HandRingWithdrawn: eventType('A closing ring by hand, or by the timer, was taken back.', {
    round,
  }),

  BellConfirmed: eventType('The table is no longer `silent`.', { round, table }),
  SilenceEnded: eventType("The last of the round's silent tables has been heard from.", { round }),

  RoundSeated: eventType("A round's seats are known.", { round, tables: seating }),
  SeatsChanged: eventType(
    'People changed chairs at these tables.',
    { round, tables: listOf(objectOf({ table, seats })) },
    ({ round, tables }) => ({
      round,
      tables: tables.map(({ table, seats }) => ({ table, seats })),
    }),
  ),
  RoundSettled: eventType(
    'Every table is done, and the round counts.',
    {
      round,
      winners: listOf(
        objectOf({
          table,
          winner: described(nullable(oneOf(SIDES)), 'Null at an unreported table.'),
          playerIds: listOf(uuid),
        }),
      ),
    },
    ({ round, winners }) => ({ round, winners }),
  ),
  RoundReopened: eventType('A settled round is under way again.', { round }),
  RoundDiscarded: eventType('The round was dropped.', { round }),

  LateTapsKept: eventType('A table handed in taps for the organiser to accept.', lateTaps),
  LateTapsAccepted: eventType("They became the table's reported tally.", lateTaps),
  LateTapsDismissed: eventType('The organiser let the table stand as it was.', lateTaps),

  StationaryChanged: eventType('Who keeps her chair has changed. It does not say who.', {}),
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
  StartTakenBack: eventType('The night is `scheduled` again.', {}),
  NightImported: eventType(
    'The results came from a spreadsheet.',
    { cards: listOf(objectOf(card)) },
    ({ cards }) => ({ cards: cards.map(({ playerId, card }) => ({ playerId, ...card })) }),
  ),
  NightFinished: eventType('The night is over.', {}),
});
