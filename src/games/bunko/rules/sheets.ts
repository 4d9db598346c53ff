import { type BunkoNight, type Card, countedRound } from './night.js';
import { SEATS, type Seat, occupantOf, teamOf, throwerFor } from './seats.js';
import { type Roll, type Table, standingRolls } from './table.js';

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
  /** Her own throws, and those for her ghost. */
  readonly rolls: number;
  readonly bunkoRolls: readonly Roll[];
}

export interface Sheet extends Card {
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
      for (const [player, line] of linesAt(round, table)) lines.get(player)?.push(line);
    }
  }
  return playerIds.map((playerId) => {
    const card = night.cards.get(playerId);
    const own = lines.get(playerId) ?? [];
    return { playerId, ...(card ?? totalsOf(own)), fromCard: card !== undefined, lines: own };
  });
}

/** Tables never change, and without this each settled round would go over all the night's rolls again. */
const marked = new WeakMap<Table, [player: string, SheetRound][]>();

function linesAt(round: number, table: Table): [player: string, SheetRound][] {
  if (table.tally.winner === null) return [];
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
  const rolls = standingRolls(table).filter((roll) => throwerFor(seats, roll.seat) === player);
  const bunkoRolls = rolls.filter(({ outcome }) => outcome === 'bunko');
  return {
    round,
    won: tally.winner === teamOf(seat),
    points: tally.points?.[teamOf(seat)] ?? null,
    bunkos: report?.bunkos[player] ?? bunkoRolls.length,
    bunkettes:
      report?.bunkettes[player] ?? rolls.filter(({ outcome }) => outcome === 'bunkette').length,
    rolls: rolls.length,
    bunkoRolls,
  };
}

function totalsOf(lines: readonly SheetRound[]): Card {
  const total = (of: (line: SheetRound) => number): number =>
    lines.reduce((sum, line) => sum + of(line), 0);
  const pointsUnknown = lines.length > 0 && lines.every(({ points }) => points === null);
  return {
    wins: total(({ won }) => Number(won)),
    losses: total(({ won }) => Number(!won)),
    bunkos: total(({ bunkos }) => bunkos),
    bunkettes: total(({ bunkettes }) => bunkettes),
    points: pointsUnknown ? null : total(({ points }) => points ?? 0),
  };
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
  const roll = line.bunkoRolls.at(-1);
  // A lagging roll was entered late, but thrown before any roll that followed the bell.
  return {
    round: line.round,
    order: roll ? roll.order + (roll.beforeBell ? 0 : AFTER_THE_BELL) : null,
  };
}
