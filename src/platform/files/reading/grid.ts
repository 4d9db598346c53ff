/** A workbook's cells have types; those of a CSV file are all text. A Date is a wall clock in UTC. */
export type Cell = string | number | boolean | Date | null;

export interface GridRow {
  /** As a spreadsheet shows it: from 1, counting empty rows. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

/** The rows of one sheet that have something in them. */
export interface Grid {
  /** Null for a CSV file. */
  readonly sheet: string | null;
  readonly rows: readonly GridRow[];
}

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
