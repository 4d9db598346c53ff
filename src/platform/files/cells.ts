/** A workbook's cells have types; those of a CSV file are all text. A Date is a wall clock in UTC. */
export type Cell = string | number | boolean | Date | null;

export interface GridRow {
  /** As a spreadsheet shows it: from 1, counting empty rows. */
  readonly number: number;
  readonly cells: readonly Cell[];
  /** Why it is not to be read, such as that it is hidden. */
  readonly leftOut?: string;
  /** The columns whose cells are struck through. */
  readonly struck?: readonly number[];
}

/** The rows of one sheet that have something in them. */
export interface Grid {
  /** Null for a CSV file. */
  readonly sheet: string | null;
  readonly hidden?: boolean;
  readonly hiddenColumns?: readonly number[];
  readonly rows: readonly GridRow[];
}

/** Stands for a formula that was saved without its result. */
export const NO_RESULT = '#UNCALCULATED!';

export function textOf(cell: Cell | undefined): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '#####' : cell.toISOString();
  // Text that was copied from a web page brings no-break spaces with it.
  return String(cell ?? '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim();
}

export function isBlank(cell: Cell | undefined): boolean {
  return typeof cell === 'string' ? cell.trim() === '' : cell === null || cell === undefined;
}

/** A for 0, Z for 25, AA for 26. */
export function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

export function columnOf(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** What a spreadsheet runs, in plain or full-width characters, behind any apostrophes. */
const LIKE_A_FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** Text that already begins with the apostrophe gets another, so that `unguarded` can undo this. */
export function guarded(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unguarded(text: string): string {
  return text.startsWith("'") && LIKE_A_FORMULA.test(text) ? text.slice(1) : text;
}
