import type { Round } from '../../games/bunko/api/rounds.dto.js';
import type { Tally } from '../../games/bunko/api/tables.dto.js';
import { pairOf } from '../../games/bunko/rules/seats.js';
import type { Side } from '../../games/shared-rules.js';
import type { Player } from '../../players/players.dto.js';

/** Rows as text, in columns. */
export function columns(rows: readonly (readonly (string | number | null)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => String(cell ?? '-')));
  const widthOf = (column: number): number =>
    Math.max(...cells.map((row) => row[column]?.length ?? 0));
  return cells
    .map((row) =>
      `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd(),
    )
    .join('\n');
}

export function describeRound(
  { number, target, bell, tables }: Round,
  players: readonly Player[],
): string {
  const firstName = (id: string | null): string =>
    players.find((player) => player.id === id)?.name?.split(' ')[0] ?? 'a ghost';
  const team = ({ seats, points, winner }: Tally, side: Side): (string | number | null)[] => [
    pairOf(seats, side).map(firstName).join(' & ').padEnd(16),
    `${String(points?.[side] ?? '-').padStart(2)}${winner === side ? ' won' : '    '}`,
  ];
  const ringer = bell?.table ? `; table ${bell.table} rang the bell` : '';
  const rows = tables.map((tally) => [
    `Table ${tally.table}`,
    ...team(tally, 'a'),
    ...team(tally, 'b'),
  ]);
  return `\nRound ${number}, rolling for ${target}s${ringer}\n${columns(rows)}`;
}

export interface StandingLine {
  readonly rank: number | null;
  readonly name: string | null;
  readonly wins: number;
  readonly losses: number;
  readonly bunkos: number;
  readonly points: number | null;
}

export function describeStandings(standings: readonly StandingLine[]): string {
  const rows = standings.map(({ rank, name, wins, losses, bunkos, points }) => [
    rank,
    name,
    wins,
    losses,
    bunkos,
    points,
  ]);
  return `\nStandings\n${columns([['Rank', 'Name', 'Wins', 'Losses', 'Bunkos', 'Points'], ...rows])}`;
}
