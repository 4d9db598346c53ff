import { type Card, type Night, countedRound } from './night.js';
import { SEATS, type Seat, occupantOf, teamOf, throwerFor } from './seats.js';
import { type Roll, type Table, standingRolls } from './table.js';

/** What a player marks for one round. */
export interface Line {
  readonly round: number;
  readonly won: boolean;
  /** Her team's, or null if only the winner was reported. */
  readonly points: number | null;
  readonly bunkos: number;
  readonly bunkettes: number;
  /** Her own throws, and those for her ghost. */
  readonly rolls: readonly Roll[];
}

export interface Sheet extends Card {
  readonly playerId: string;
  readonly fromCard: boolean;
  /** The rounds as they were entered, even where a card stands in for them. */
  readonly lines: readonly Line[];
}

/** The score sheets of the given players, in the same order. They count exactly the settled rounds. */
export function sheetsOf(night: Night, playerIds: readonly string[]): Sheet[] {
  const lines = new Map<string | null, Line[]>(playerIds.map((id) => [id, []]));
  for (let round = 1; round <= night.opened; round++) {
    for (const table of countedRound(night, round)?.tables ?? []) {
      if (table.tally.winner === null) continue;
      for (const seat of SEATS) {
        const player = occupantOf(table.seats, seat);
        if (player !== null) lines.get(player)?.push(lineOf(round, table, seat, player));
      }
    }
  }
  return playerIds.map((playerId) => {
    const card = night.cards.get(playerId);
    const own = lines.get(playerId) ?? [];
    return { playerId, ...(card ?? totalsOf(own)), fromCard: card !== undefined, lines: own };
  });
}

function lineOf(round: number, table: Table, seat: Seat, player: string): Line {
  const { seats, tally, report } = table;
  const rolls = standingRolls(table).filter((roll) => throwerFor(seats, roll.seat) === player);
  return {
    round,
    won: tally.winner === teamOf(seat),
    points: tally.points?.[teamOf(seat)] ?? null,
    bunkos: report?.bunkos[player] ?? rolls.filter(isBunko).length,
    bunkettes:
      report?.bunkettes[player] ?? rolls.filter(({ outcome }) => outcome === 'bunkette').length,
    rolls,
  };
}

function totalsOf(lines: readonly Line[]): Card {
  const total = (of: (line: Line) => number): number =>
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

export function isBunko({ outcome }: Roll): boolean {
  return outcome === 'bunko';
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
  const roll = line.rolls.findLast(isBunko);
  // A lagging roll was entered late, but thrown before any roll that followed the bell.
  return {
    round: line.round,
    order: roll ? roll.order + (roll.beforeBell ? 0 : AFTER_THE_BELL) : null,
  };
}
