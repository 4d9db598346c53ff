import { Refusal } from '../../../platform/decider.js';
import { writableRound, writableTable } from './checks.js';
import type { NightCommand } from './commands.js';
import { type Draft, followUp } from './consequences.js';
import type { TableSeats } from './events.js';
import { existingRound, seatingOf } from './night.js';
import { faultInSeating } from './seating.js';
import {
  type Occupant,
  SEATS,
  type Seats,
  occupantOf,
  peopleAt,
  samePeople,
  sameSeats,
  throwerFor,
} from './seats.js';
import {
  type Marks,
  type Report,
  type Roll,
  type Table,
  byMark,
  earnsMark,
  markKeysIn,
  markNames,
  marksIn,
  reportedMarks,
  standingRolls,
  throwerOf,
} from './table.js';

export function changeChairs(
  draft: Draft,
  command: NightCommand<'ChangeChairs'>,
): Refusal | undefined {
  const { round, seats } = command;
  if (sameSeats(seats, existingRound(draft.night, round)?.tables[command.table - 1]?.seats))
    return undefined;

  const table = writableTable(draft.night, command, { correction: command.byOrganiser });
  if (table instanceof Refusal) return table;
  if (!samePeople(seats, table.seats)) {
    return new Refusal(
      'invalid-seating',
      `Give the same four as sit at table ${table.number}. Only an organiser moves people between tables.`,
    );
  }
  const refusal = faultInSeating([seats], table.number);
  if (!refusal) reseat(draft, round, [reseated(table, seats, command.keepMarks)]);
  return refusal;
}

export function seatByHand(
  draft: Draft,
  { round: number, tables, keepMarks }: NightCommand<'SeatByHand'>,
): Refusal | undefined {
  const round = writableRound(draft.night, number, { correction: true });
  if (round instanceof Refusal) return round;
  const refusal = faultInSeating(tables);
  if (refusal) return refusal;
  if (!samePeople(peopleAt(tables), peopleAt(seatingOf(round)))) {
    return new Refusal(
      'invalid-seating',
      `Give the same people as round ${number} has. To add or remove someone, let her join or leave.`,
    );
  }

  const changes = round.tables.flatMap((table, index) => {
    const seats = tables[index];
    return seats && !sameSeats(seats, table.seats) ? [reseated(table, seats, keepMarks)] : [];
  });
  // Confirming the seats that were worked out still makes them the organiser's own.
  const confirms = number > draft.night.opened && !round.seatedByHand;
  if (changes.length > 0 || confirms) reseat(draft, number, changes);
  return undefined;
}

function reseat(draft: Draft, round: number, tables: TableSeats[]): void {
  draft.record({ type: 'SeatsChanged', round, tables });
  followUp(draft, round);
}

/** Reported marks stay with their player, or if she was never at this table, go to whoever was. */
function reseated(table: Table, seats: Seats, keepMarks = false): TableSeats {
  const { number, seats: before, report } = table;
  const heirOf = (player: string): string => {
    const seat = SEATS.find((seat) => occupantOf(before, seat) === player);
    return seat === undefined || seats.includes(player)
      ? player
      : (throwerFor(seats, seat) ?? player);
  };
  const inherited = (marks: Marks): Marks => {
    const counts: Record<string, number> = {};
    for (const [player, count] of Object.entries(marks))
      counts[heirOf(player)] = (counts[heirOf(player)] ?? 0) + count;
    return counts;
  };
  const newReport = report && {
    ...report,
    bunkos: inherited(report.bunkos),
    bunkettes: inherited(report.bunkettes),
    ...(report.wipeouts && { wipeouts: inherited(report.wipeouts) }),
    ...(report.marks && {
      marks: byMark(Object.keys(report.marks), (name) => inherited(reportedMarks(report, name))),
    }),
  };
  // A reported figure stands in for a player's rolls, so moving one past it would double or lose a mark.
  const stays = (roll: Roll): boolean =>
    keepMarks ||
    isReported(report, throwerOf(before, roll), roll) ||
    isReported(newReport, throwerOf(seats, roll), roll);
  const credits = creditsOf(before, standingRolls(table).filter(stays));
  return {
    table: number,
    seats,
    ...(Object.keys(credits).length > 0 && { credits }),
    report: newReport,
  };
}

/** Whether the report has a figure of hers for a mark that the roll earned. */
function isReported(report: Report | null, player: Occupant, roll: Roll): boolean {
  return markNames(markKeysIn([roll])).some(
    (name) => marksIn(roll, name) > 0 && player !== null && player in reportedMarks(report, name),
  );
}

/** Who has each roll that earned a mark. */
function creditsOf(seats: Seats, rolls: readonly Roll[]): Record<number, string> {
  return Object.fromEntries(
    rolls.flatMap((roll) => {
      const thrower = throwerOf(seats, roll);
      return thrower && earnsMark(roll) ? [[roll.number, thrower]] : [];
    }),
  );
}
