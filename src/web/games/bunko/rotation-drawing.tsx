import type { JSX } from 'preact';
import { DESTINATIONS } from '../../../games/bunko/rules/rotation.js';
import type { Rotation } from '../../../games/bunko/rules/rules.js';
import { listed, say } from '../../ui/words.js';

const STEP = 120;
const [TOP, BOTTOM] = [75, 115];
const TEAMS = ['winners', 'losers'] as const;

function middleOf(table: number): number {
  return (table - 0.5) * STEP;
}

function nameOf(table: number): string {
  return table === 1 ? say('Head table') : `Table ${table}`;
}

/** The tables in a row, with the winners' arrows above them and the losers' below. */
export function RotationDrawing({
  rotation,
  tables,
}: {
  rotation: Rotation;
  tables: number;
}): JSX.Element {
  const numbers = Array.from({ length: tables }, (_, index) => index + 1);
  const moves = TEAMS.flatMap((team) =>
    numbers.map((from) => ({ team, from, to: DESTINATIONS[rotation][team](from, tables) })),
  );
  const inWords = moves.map(
    ({ team, from, to }) =>
      `the ${team} at table ${from} ${from === to ? 'stay' : `go to table ${to}`}`,
  );
  return (
    <svg
      class="rotation"
      viewBox={`0 0 ${tables * STEP} 190`}
      role="img"
      aria-label={listed(inWords)}
    >
      <marker
        id="rotation-arrow"
        viewBox="0 0 10 10"
        refX="8"
        refY="5"
        markerWidth="5"
        markerHeight="5"
        orient="auto"
      >
        <path d="M0 0L10 5L0 10z" />
      </marker>
      <text x={(tables * STEP) / 2} y={12} class="team">
        Winners
      </text>
      <text x={(tables * STEP) / 2} y={187} class="team">
        Losers
      </text>
      {numbers.map((table) => (
        <g key={table}>
          <rect x={middleOf(table) - 48} y={TOP} width={96} height={BOTTOM - TOP} rx={6} />
          <text x={middleOf(table)} y={TOP + 25}>
            {nameOf(table)}
          </text>
        </g>
      ))}
      {moves.map(({ team, from, to }) => (
        <Move key={`${team} ${from}`} above={team === 'winners'} from={from} to={to} />
      ))}
    </svg>
  );
}

function Move({ above, from, to }: { above: boolean; from: number; to: number }): JSX.Element {
  const [edge, away] = above ? [TOP - 2, -1] : [BOTTOM + 2, 1];
  if (from === to)
    return (
      <text x={middleOf(from)} y={edge + (above ? -5 : 13)}>
        stay
      </text>
    );
  // A long way round passes outside the short ones.
  const isFar = Math.abs(to - from) > 1;
  const inset = Math.sign(to - from) * (isFar ? 20 : 36);
  const [start, end] = [middleOf(from) + inset, middleOf(to) - inset];
  const height = edge + away * (isFar ? 68 : 34);
  return (
    <path
      class={above ? 'move' : 'move losers'}
      d={`M${start} ${edge}C${start} ${height} ${end} ${height} ${end} ${edge}`}
      marker-end="url(#rotation-arrow)"
    />
  );
}
