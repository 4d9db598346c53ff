import type { BySide, Side } from '../../shared-rules.js';

/** The board has this many rows and columns, and a glass in each column. */
export const SIZE = 7;
export const LAST = SIZE - 1;
const COLUMNS = Array.from({ length: SIZE }, (_, column) => column);

export const BASE_LINE: BySide<number> = { a: 0, b: LAST };

/** The row that each column's glass stands on. */
export type Rows = readonly number[];
export type Dice = readonly [number, number];

export interface Step {
  readonly column: number;
  readonly to: number;
}

export type Move = readonly [Step, Step];

export interface Line {
  readonly columns: readonly number[];
}

export interface Square {
  readonly column: number;
  readonly row: number;
}

const MIDDLE_ROWS = COLUMNS.slice(1, -1);

/** Every way to make a line. Those of seven come first, as each straight one holds two of six. */
export const LINES: readonly (readonly Square[])[] = [
  COLUMNS.map((column) => ({ column, row: column })),
  COLUMNS.map((column) => ({ column, row: LAST - column })),
  ...[COLUMNS, COLUMNS.slice(0, -1), COLUMNS.slice(1)].flatMap((columns) =>
    MIDDLE_ROWS.map((row) => columns.map((column) => ({ column, row }))),
  ),
];

export function openingRows(starter: Side): Rows {
  const { a, b } = BASE_LINE;
  return [b, b, b, BASE_LINE[starter], a, a, a];
}

export function lineOn(rows: Rows): Line | null {
  const line = LINES.find((squares) => squares.every(({ column, row }) => rows[column] === row));
  return line ? { columns: line.map(({ column }) => column) } : null;
}

/** Each move once, with the first die's step first. */
export function movesFor(rows: Rows, [first, second]: Dice): Move[] {
  const seconds = stepsBy(rows, second);
  return stepsBy(rows, first).flatMap((one) =>
    seconds
      .filter(({ column }) => (first === second ? column > one.column : column !== one.column))
      .map((other): Move => [one, other]),
  );
}

function stepsBy(rows: Rows, die: number): Step[] {
  return rows.flatMap((row, column) =>
    [row - die, row + die].filter((to) => to >= 0 && to <= LAST).map((to) => ({ column, to })),
  );
}

export function isSameMove(one: Move, other: Move): boolean {
  const within = (move: Move) => (step: Step) =>
    move.some(({ column, to }) => column === step.column && to === step.to);
  return one.every(within(other)) && other.every(within(one));
}

export function afterSteps(rows: Rows, steps: readonly Step[]): Rows {
  return rows.map((row, column) => steps.find((step) => step.column === column)?.to ?? row);
}

/** Empty glasses go to the base line of a side, each in its own column. */
export function sentTo(side: Side, rows: Rows, columns: readonly number[]): Rows {
  return rows.map((row, column) => (columns.includes(column) ? BASE_LINE[side] : row));
}
