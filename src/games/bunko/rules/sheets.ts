import { figureIn } from '../../figures.js';
import { type BunkoNight, type Card, countedRound } from './night.js';
import { SEATS, type Seat, occupantOf, teamOf } from './seats.js';
import {
  type MarkCounts,
  type MarkName,
  type Roll,
  type Table,
  byMark,
  countMarks,
  markKeysIn,
  marksIn,
  reportedMarks,
  standingRolls,
  throwerOf,
} from './table.js';

// A roll belongs to a seat, and who sat there can be corrected later, so events cannot say whose
// Bunko it is. That is worked out here, on every replay: a change in this file rescores old nights.
// To credit marks differently, add a house rule, which a night freezes when it starts.

/** What a player marks for one round. */
export interface SheetRound {
  readonly round: number;
  readonly won: boolean;
  /** Her team's, or null if only the winner was reported. */
  readonly points: number | null;
  readonly bunkos: number;
  readonly bunkettes: number;
  readonly wipeouts: number;
  readonly marks: MarkCounts;
  /** What her own throws scored, with those for her ghost. Null if a report stands over the rolls. */
  readonly ownPoints: number | null;
  /** Her throws that were entered one by one, with those for her ghost, and the Bunkos among them. */
  readonly rolls: number;
  readonly rolledBunkos: number;
  /** Her rolls and turns that earned a mark, earliest first. */
  readonly rollsWith: (name: MarkName) => Roll[];
}

export interface Sheet extends Required<Card> {
  readonly playerId: string;
  readonly fromCard: boolean;
  /** The rounds as they were entered, even where a card stands in for them. */
  readonly lines: readonly SheetRound[];
}

/** The score sheets of the given players, in the same order. They count exactly the settled rounds. */
export function sheetsOf(night: BunkoNight, playerIds: readonly string[]): Sheet[] {
  const lines = new Map<string, SheetRound[]>(playerIds.map((id) => [id, []]));
  for (let round = 1; round <= night.opened; round++) {
    for (const table of countedRound(night, round)?.tables ?? []) {
      if (table.tally.winner === null) continue;
      for (const [player, line] of linesAt(round, table)) lines.get(player)?.push(line);
    }
  }
  return playerIds.map((playerId) => {
    const card = night.cards.get(playerId);
    const own = lines.get(playerId) ?? [];
    const { wins, losses, bunkos, bunkettes, points, ...more } = card ?? totalsOf(own);
    const { wipeouts = null, ownPoints = null, pointsOnly = false } = more;
    const marks = Object.fromEntries(
      night.rules.marks.map(({ key }) => [key, more.marks?.[key] ?? 0]),
    );
    const totals = { wins, losses, bunkos, bunkettes, points, wipeouts, ownPoints, marks };
    return { playerId, ...totals, pointsOnly, fromCard: card !== undefined, lines: own };
  });
}

/** Tables never change, and without this each settled round would go over all the night's rolls again. */
const marked = new WeakMap<Table, [player: string, SheetRound][]>();

/** At a table without a winner these are the lines so far, and no sheet counts them. */
export function linesAt(round: number, table: Table): [player: string, SheetRound][] {
  const lines =
    marked.get(table) ??
    SEATS.flatMap((seat): [string, SheetRound][] => {
      const player = occupantOf(table.seats, seat);
      return player === null ? [] : [[player, lineOf(round, table, seat, player)]];
    });
  marked.set(table, lines);
  return lines;
}

function lineOf(round: number, table: Table, seat: Seat, player: string): SheetRound {
  const { seats, tally, report } = table;
  const rolls = standingRolls(table).filter((roll) => throwerOf(seats, roll) === player);
  const oneByOne = rolls.filter(({ outcome }) => outcome !== 'turn');
  const marks = (name: MarkName): number =>
    reportedMarks(report, name)[player] ?? countMarks(rolls, name);
  return {
    round,
    won: tally.winner === teamOf(seat),
    points: tally.points?.[teamOf(seat)] ?? null,
    bunkos: marks('bunkos'),
    bunkettes: marks('bunkettes'),
    wipeouts: marks('wipeouts'),
    marks: byMark(markKeysIn(rolls, report), marks),
    ownPoints: report ? null : rolls.reduce((sum, { points }) => sum + points, 0),
    rolls: oneByOne.length,
    rolledBunkos: countMarks(oneByOne, 'bunkos'),
    rollsWith: (name) => rolls.filter((roll) => marksIn(roll, name) > 0),
  };
}

function totalsOf(lines: readonly SheetRound[]): Card {
  const sumOf = (count: (line: SheetRound) => number | null): number =>
    lines.reduce((sum, line) => sum + (count(line) ?? 0), 0);
  const keys = [...new Set(lines.flatMap(({ marks }) => Object.keys(marks)))];
  const pointsUnknown = lines.length > 0 && lines.every(({ points }) => points === null);
  return {
    wins: sumOf(({ won }) => Number(won)),
    losses: sumOf(({ won }) => Number(!won)),
    bunkos: sumOf(({ bunkos }) => bunkos),
    bunkettes: sumOf(({ bunkettes }) => bunkettes),
    wipeouts: sumOf(({ wipeouts }) => wipeouts),
    points: pointsUnknown ? null : sumOf(({ points }) => points),
    ownPoints: lines.some(({ ownPoints }) => ownPoints === null)
      ? null
      : sumOf(({ ownPoints }) => ownPoints),
    marks: byMark(keys, (name) => sumOf((line) => figureIn(line, name))),
  };
}
