import { type Models, type Side, teamIn } from '../../client/index.js';

/** Rows as text, in columns. */
export function columns(
  rows: readonly (readonly (string | number | null | undefined)[])[],
): string {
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
  { number, target, bell, tables }: Models['Round'],
  players: readonly Models['Player'][],
): string {
  const firstName = (id: string | null): string =>
    players.find((player) => player.id === id)?.name?.split(' ')[0] ?? 'a ghost';
  const team = (
    { seats, points, winner }: Models['Tally'],
    side: Side,
  ): (string | number | null)[] => [
    teamIn(seats, side).map(firstName).join(' & ').padEnd(16),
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

export function describeStandings(standings: readonly Models['Standing'][]): string {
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
