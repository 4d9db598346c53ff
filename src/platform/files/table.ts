import { type Cell, type Grid, type GridRow, isBlank, lettersOf, textOf } from './cells.js';
import { type CellAddress, Faults, Unreadable, quoted } from './faults.js';
import type { Header } from './headings.js';
import { MAX_ROWS, tooManyRows } from './limits.js';

const TOTAL = /^(?:grand |sub-? ?)?totals?(?: players| members)?[:\s]*\d*$/i;
/** A line drawn with characters, or the fence that text copied from a chat brings along. */
const RULE = /^(?:`{3}\w*|[-=_*~]{3,})?$/;
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?]|#+)$/;

/** The rows under a file's headings, read by field. What cannot be read gathers in `faults`. */
export class ImportedRows<Field extends string> {
  readonly rows: readonly GridRow[];
  readonly faults: Faults;

  constructor(
    grid: Grid,
    private readonly header: Header<Field>,
  ) {
    this.faults = new Faults(grid.sheet);
    this.rows = grid.rows.filter((row) => row.number > header.row.number && this.isData(row));
    if (this.rows.length > MAX_ROWS) throw tooManyRows();
    this.checkHeadingsDiffer();
    if (grid.sheet === null) this.checkRowsFit();
    this.faults.throwIfAny();
  }

  has(field: Field): boolean {
    return this.header.columns.has(field);
  }

  /** Null if the cell is empty or the file has no such column. */
  cell({ cells }: GridRow, field: Field): Cell {
    const cell = cells[this.columnOf(field)] ?? null;
    return isBlank(cell) ? null : cell;
  }

  /** Null for an empty cell, and undefined for one that was reported as a fault. */
  read<Value>(
    row: GridRow,
    field: Field,
    reader: (cell: Cell) => Value | Unreadable,
  ): Value | null | undefined {
    const cell = this.cell(row, field);
    if (cell === null) return null;
    const value = SPREADSHEET_ERROR.test(textOf(cell))
      ? new Unreadable(`The cell holds the error ${quoted(cell)}. Put its value in.`)
      : reader(cell);
    if (!(value instanceof Unreadable)) return value;
    this.fault(row, field, value.cause);
    return undefined;
  }

  fault(row: GridRow, field: Field, cause: string): void {
    this.faults.add(this.placeOf(row, this.columnOf(field)), cause);
  }

  private columnOf(field: Field): number {
    return this.header.columns.get(field)?.[0] ?? -1;
  }

  private placeOf({ number }: GridRow, column: number): CellAddress {
    return { row: number, column, heading: textOf(this.header.row.cells[column]) };
  }

  /** Not a note beside the table, a rule, a row of totals, or the headings again above another block. */
  private isData(row: GridRow): boolean {
    const fields = [...this.header.columns.keys()];
    const texts = fields.map((field) => textOf(this.cell(row, field)));
    const headings = fields.map((field) => textOf(this.cell(this.header.row, field)));
    const words = texts.filter((text) => /\p{L}/u.test(text));
    const label = words.length > 0 ? words : [textOf(row.cells.find((cell) => !isBlank(cell)))];
    const isTotal = label.every((text) => TOTAL.test(text));
    return (
      !isTotal &&
      !texts.every((text) => RULE.test(text)) &&
      texts.some((text, index) => text !== headings[index])
    );
  }

  private checkHeadingsDiffer(): void {
    for (const [first = 0, second] of this.header.columns.values()) {
      if (second === undefined) continue;
      this.faults.add(
        this.placeOf(this.header.row, second),
        `This heading means the same as that of column ${lettersOf(first)}. Rename or remove one.`,
      );
    }
  }

  /** A separator inside an unquoted cell pushes the rest of its row under the wrong headings. */
  private checkRowsFit(): void {
    const width = this.header.row.cells.length;
    for (const row of this.rows) {
      const column = row.cells.findIndex((cell, index) => index >= width && !isBlank(cell));
      if (column < 0) continue;
      this.faults.add(
        this.placeOf(row, column),
        `${quoted(row.cells[column] ?? null)} lies beyond the last heading. Put quotation marks round a cell that holds the separator, or give the column a heading.`,
      );
    }
  }
}
