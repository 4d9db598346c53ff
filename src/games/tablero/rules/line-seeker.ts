import { LINES, type Move, type Rows, afterSteps } from './board.js';

/**
 * The move that leaves the fewest glasses out of a line, for simulated players.
 * Two who choose at random need tens of thousands of rolls to finish a match.
 */
export function seekLine<Steps extends readonly Move[number][]>(
  rows: Rows,
  moves: readonly Steps[],
): Steps {
  const strays = moves.map((move) => straysOn(afterSteps(rows, move)));
  const best = moves[strays.indexOf(Math.min(...strays))];
  if (!best) throw new RangeError('There is no move to choose from.');
  return best;
}

function straysOn(rows: Rows): number {
  return Math.min(
    ...LINES.map((squares) => squares.filter(({ column, row }) => rows[column] !== row).length),
  );
}
