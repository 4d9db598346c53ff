import { Refusal } from '../../../platform/decider.js';
import { type FigureChange, tableChanges } from './changes.js';
import { peekTable, writableTable } from './checks.js';
import type { NightCommand, PaperTally, RollEntry } from './commands.js';
import type { Draft } from './consequences.js';
import type { AtTable } from './events.js';
import type { BunkoNight, LateTaps, Taps } from './night.js';
import { checkReport, isSameReport, recordReport, reportFrom } from './paper.js';
import { EntryRefusal, isRepeat, scored } from './rolls.js';
import type { Rules } from './rules.js';
import { type Seats, throwerFor } from './seats.js';
import {
  type MarkName,
  type Marks,
  type Table,
  type Throw,
  byMark,
  inOrder,
  marksAt,
  reportedMarks,
  rolledMarks,
  standingRolls,
} from './table.js';
import { type Position, advance, positionOf } from './tally.js';

// After the lock a round changes only by an organiser's report. So a phone's late taps wait beside
// the round, and accepting them reports the tally that the phone had.

export const MAX_LATE_TAPS_AT_A_TABLE = 10;

const AFTER_THE_LOCK = { open: true, correction: true };

export function keepLateTaps(
  draft: Draft,
  command: NightCommand<'KeepLateTaps'>,
): Refusal | undefined {
  const { night } = draft;
  const table = writableTable(night, command, AFTER_THE_LOCK);
  if (table instanceof Refusal) return table;
  const taps = uncounted(night, table, command);
  if (taps instanceof Refusal) return taps;
  if (isEmpty(taps)) return undefined;

  const earlier = lateTapsAt(night, command);
  if (earlier.some((late) => isSame(late, taps))) return undefined;
  if (earlier.length >= MAX_LATE_TAPS_AT_A_TABLE) {
    return new Refusal(
      'too-many-rolls',
      `A table may hand in late taps ${MAX_LATE_TAPS_AT_A_TABLE} times in a round. Give its tally to the organiser.`,
    );
  }
  const { round } = command;
  draft.record({
    type: 'LateTapsKept',
    number: night.lateTaps.length + 1,
    round,
    table: table.number,
    ...taps,
  });
  return undefined;
}

/** The late taps that a command has been kept as, unless the table had all of it already. */
export function keptAs(
  night: BunkoNight,
  command: NightCommand<'KeepLateTaps'>,
): LateTaps | undefined {
  const table = peekTable(night, command);
  const taps = table && uncounted(night, table, command);
  if (!taps || taps instanceof Refusal || isEmpty(taps)) return undefined;
  const kept = lateTapsAt(night, command);
  return kept.find((late) => isSame(late, taps)) ?? kept.at(-1);
}

function isEmpty({ rolls, undone, report }: Taps): boolean {
  return rolls.length === 0 && undone.length === 0 && !report;
}

function lateTapsAt(night: BunkoNight, { round, table }: AtTable): LateTaps[] {
  return night.lateTaps.filter((late) => late.round === round && late.table === table);
}

/** Leaves out what the table has already: a phone cannot tell a lost request from a lost answer. */
function uncounted(
  night: BunkoNight,
  table: Table,
  command: NightCommand<'KeepLateTaps'>,
): Taps | Refusal {
  const report = command.report ? reportFrom(command.report) : null;
  const refusal = report && checkReport(night.rules, command.round, table, report);
  if (refusal) return refusal;

  const undone = command.undone.filter((number) => table.rolls[number - 1]?.voided !== true);
  const isNew = (entry: RollEntry): boolean => isRepeat(night, command, entry) !== true;
  const first = command.rolls.find(isNew)?.number ?? Infinity;
  const before = rollsOnPhone(table, lateTapsAt(night, command)).filter(
    ({ number }) => number < first && !undone.includes(number),
  );

  const rolls: Throw[] = [];
  let position = positionAfter(night.rules, table, before);
  for (const [index, entry] of command.rolls.entries()) {
    if (entry.number < first) continue;
    const roll = scored(night.rules, command.round, entry, entry.seat ?? position.seat, true);
    if (roll instanceof Refusal) return new EntryRefusal(roll, { index, number: entry.number });
    rolls.push(roll);
    if (!undone.includes(roll.number))
      position = advance(night.rules, { table: table.number, bellStands: false }, position, roll);
  }
  return { rolls, undone, report: isSameReport(report, table.report) ? null : report };
}

function isSame(one: Taps, other: Taps): boolean {
  const contentOf = ({ rolls, undone }: Taps): string =>
    JSON.stringify([
      undone,
      rolls.map(({ number, seat, outcome, points, marks, clubMarks }) => [
        ...[number, seat, outcome, points, inOrder(clubMarks)],
        ...[marks?.bunkos, marks?.bunkettes, marks?.wipeout],
      ]),
    ]);
  return contentOf(one) === contentOf(other) && isSameReport(one.report, other.report);
}

/**
 * The table's standing rolls as the phone had them. Its taps replace whatever has their numbers or
 * later ones, so that a table scored on two phones is not counted twice.
 */
function rollsOnPhone(table: Table, handedIn: readonly LateTaps[]): Throw[] {
  return handedIn
    .filter(({ status }) => status !== 'dismissed')
    .reduce<Throw[]>((sofar, { rolls, undone, seats }) => {
      const first = rolls[0]?.number ?? Infinity;
      const voided = new Set(undone);
      const credited = seats
        ? rolls.map((roll) => ({ ...roll, creditedTo: throwerFor(seats, roll.seat) ?? undefined }))
        : rolls;
      return [...sofar.filter(({ number }) => number < first), ...credited].filter(
        ({ number }) => !voided.has(number),
      );
    }, standingRolls(table));
}

function positionAfter(rules: Rules, table: Table, rolls: readonly Throw[]): Position {
  return positionOf(rules, { table: table.number, bellStands: false, rolls, report: null });
}

/** The tally that accepting them would report. Its points may be level. */
export function tallyWith(
  night: BunkoNight,
  table: Table,
  late: LateTaps,
  keepMarks = false,
): PaperTally {
  return tallyBySeats(night, table, late, seatsFor(night, table, late, keepMarks));
}

/** The seats that their marks go by, if the chairs have changed since the table's last roll. */
function seatsFor(night: BunkoNight, table: Table, late: LateTaps, keepMarks = false): Seats {
  const { seats, formerSeats } = table;
  if (!formerSeats) return seats;
  const askedFirst = keepMarks ? [...formerSeats, seats] : [seats, ...formerSeats];
  const countBy = (by: Seats): number => {
    const { bunkos, bunkettes, wipeouts, marks } = reportFrom(tallyBySeats(night, table, late, by));
    return [bunkos, bunkettes, wipeouts, ...Object.values(marks ?? {})]
      .flatMap((each) => Object.values(each ?? {}))
      .reduce((sum, count) => sum + count, 0);
  };
  // Where other seats give fewer marks, a paper tally has the mark already, and has said whose it is.
  const counts = askedFirst.map(countBy);
  return askedFirst[counts.indexOf(Math.min(...counts))] ?? seats;
}

function tallyBySeats(night: BunkoNight, table: Table, late: LateTaps, seats: Seats): PaperTally {
  const earlier = lateTapsAt(night, late).filter(
    ({ number, status }) => number < late.number && status !== 'dismissed',
  );
  const ifAccepted = (each: LateTaps): LateTaps =>
    each.status === 'accepted' ? each : { ...each, status: 'accepted', seats };
  const rolls = rollsOnPhone(table, [...earlier, late].map(ifAccepted));
  const accepted = lateTapsAt(night, late).filter(({ status }) => status === 'accepted');
  const counted = rollsOnPhone(table, accepted);
  const marks = (name: MarkName): Marks => {
    const onPhone = {
      ...rolledMarks(table.seats, rolls, name),
      ...reportedMarks(late.report, name),
    };
    const known = rolledMarks(table.seats, counted, name);
    const countOf = (player: string): number => {
      const [reported, was, now] = [
        reportedMarks(table.report, name)[player],
        known[player] ?? 0,
        onPhone[player] ?? 0,
      ];
      const isTyped = reported !== undefined && (accepted.length === 0 || reported !== was);
      // A figure that was typed from paper stands. The taps add only what neither it nor the table knew of.
      return isTyped ? reported + Math.max(0, now - Math.max(was, reported)) : now;
    };
    // A report that left her out would keep the marks of the rolls that these taps replace.
    const marked = Object.keys({ ...marksAt(table, name), ...onPhone });
    return Object.fromEntries(marked.map((player) => [player, countOf(player)]));
  };
  return {
    result: late.report
      ? (late.report.points ?? late.report.winner)
      : positionAfter(night.rules, table, rolls).points,
    bunkos: marks('bunkos'),
    bunkettes: marks('bunkettes'),
    wipeouts: marks('wipeouts'),
    marks: byMark(
      night.rules.marks.map(({ key }) => key),
      marks,
    ),
  };
}

/** The marks that accepting them would take from those whom the phone showed, and give to those who have their seats. */
export function movedMarks(night: BunkoNight, number: number): FigureChange[] {
  const late = night.lateTaps[number - 1];
  const table = late && peekTable(night, late);
  if (!late || !table?.formerSeats) return [];
  const accepted = (keepMarks: boolean): Table => ({
    ...table,
    report: reportFrom(tallyWith(night, table, late, keepMarks)),
  });
  return tableChanges(night, late.round, [{ was: accepted(true), now: accepted(false) }]);
}

export function noSuchLateTaps(number: number): Refusal {
  return new Refusal('not-found', `This night has no late taps numbered ${number}.`);
}

/** Also those that were dismissed, in case that was a slip. */
export function acceptLateTaps(
  draft: Draft,
  { number, keepMarks }: NightCommand<'AcceptLateTaps'>,
): Refusal | undefined {
  const late = draft.night.lateTaps[number - 1];
  if (!late) return noSuchLateTaps(number);
  if (late.status === 'accepted') return undefined;
  const table = writableTable(draft.night, late, AFTER_THE_LOCK);
  if (table instanceof Refusal) return table;
  const seats = seatsFor(draft.night, table, late, keepMarks);
  const report = reportFrom(tallyBySeats(draft.night, table, late, seats));
  const refusal = checkReport(draft.night.rules, late.round, table, report);
  if (refusal) return refusal;

  draft.record({
    type: 'LateTapsAccepted',
    round: late.round,
    table: late.table,
    number,
    seats,
  });
  if (!isSameReport(table.report, report)) recordReport(draft, late.round, table, report);
  return undefined;
}

export function dismissLateTaps(
  draft: Draft,
  { number }: NightCommand<'DismissLateTaps'>,
): Refusal | undefined {
  const late = draft.night.lateTaps[number - 1];
  if (!late) return noSuchLateTaps(number);
  if (late.status === 'accepted') {
    return new Refusal(
      'already-accepted',
      `They are now the tally of table ${late.table} in round ${late.round}. Correct or withdraw that.`,
    );
  }
  if (late.status === 'waiting')
    draft.record({ type: 'LateTapsDismissed', round: late.round, table: late.table, number });
  return undefined;
}
