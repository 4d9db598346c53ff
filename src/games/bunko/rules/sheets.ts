import { type BunkoNight, type EnteredCard, countedRound } from './night.js';
import { SEATS, type Seat, occupantOf, teamOf } from './seats.js';
import {
  type MarkName,
  type Roll,
  type Table,
  countMarks,
  marksIn,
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
  /** Her throws that were entered one by one, with those for her ghost, and the Bunkos among them. */
  readonly rolls: number;
  readonly rolledBunkos: number;
  /** The last roll or turn that gave her a Bunko. */
  readonly lastBunko: Roll | undefined;
}

export interface Sheet extends Required<EnteredCard> {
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
    const { wins, losses, bunkos, bunkettes, points, wipeouts = null } = card ?? totalsOf(own);
    const fromCard = card !== undefined;
    return { playerId, wins, losses, bunkos, bunkettes, points, wipeouts, fromCard, lines: own };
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
  const marks = (name: MarkName): number => report?.[name]?.[player] ?? countMarks(rolls, name);
  return {
    round,
    won: tally.winner === teamOf(seat),
    points: tally.points?.[teamOf(seat)] ?? null,
    bunkos: marks('bunkos'),
    bunkettes: marks('bunkettes'),
    wipeouts: marks('wipeouts'),
    rolls: oneByOne.length,
    rolledBunkos: countMarks(oneByOne, 'bunkos'),
    lastBunko: rolls.findLast((roll) => marksIn(roll, 'bunkos') > 0),
  };
}

function totalsOf(lines: readonly SheetRound[]): EnteredCard {
  const totals = { wins: 0, losses: 0, bunkos: 0, bunkettes: 0, wipeouts: 0, points: 0 };
  for (const { won, bunkos, bunkettes, wipeouts, points } of lines) {
    totals[won ? 'wins' : 'losses']++;
    totals.bunkos += bunkos;
    totals.bunkettes += bunkettes;
    totals.wipeouts += wipeouts;
    totals.points += points ?? 0;
  }
  const pointsUnknown = lines.length > 0 && lines.every(({ points }) => points === null);
  return pointsUnknown ? { ...totals, points: null } : totals;
}

/** More than a round can have rolls. */
const AFTER_THE_BELL = 10_000_000;

/** When she last rolled a Bunko. Within a round a higher `order` is later; paper gives none. */
export function lastBunkoOn({
  bunkos,
  lines,
}: Sheet): { round: number; order: number | null } | null {
  const line = lines.findLast((line) => line.bunkos > 0);
  if (!line || bunkos === 0) return null;
  const roll = line.lastBunko;
  // A lagging roll was entered late, but thrown before any roll that followed the bell.
  return {
    round: line.round,
    order: roll ? roll.order + (roll.beforeBell ? 0 : AFTER_THE_BELL) : null,
  };
}
