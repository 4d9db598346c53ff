import { type Cell, type GridRow, NO_RESULT, isBlank, lettersOf, textOf } from './cells.js';
import type { ColumnSet, Label } from './columns.js';
import { type CellAddress, Unreadable, describe, quoted } from './faults.js';
import type { Block, Sheet } from './find-tables.js';
import type { ImportedRow } from './imports.dto.js';

const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?]|#+)$/;

type Reader<Value> = (cell: Cell) => Value | Unreadable;

export type RowOutcome = Pick<ImportedRow, 'outcome'> & Partial<Omit<ImportedRow, 'sheet' | 'row'>>;

/** Where a table says what became of its rows. */
export interface RowReport<Field extends string> {
  nameOf(sheet: Sheet<Field>): string | null;
  record(row: GridRow, outcome: RowOutcome): void;
  warn(code: string, detail: string): void;
  fault(place: CellAddress, cause: string): void;
  throwIfFaulty(): void;
}

/** The rows under one set of headings, read by field. What cannot be read goes to the report. */
export class Table<Field extends string> {
  constructor(
    readonly report: RowReport<Field>,
    readonly sheet: Sheet<Field>,
    readonly block: Block<Field>,
    readonly set: ColumnSet<Field>,
    /** Without totals, dividing lines and repeated headings. */
    readonly rows: readonly GridRow[],
  ) {}

  has(field: Field): boolean {
    return this.set.columns.has(field);
  }

  /** Null if the cell is empty or struck through, or the table has no such column. */
  cell(row: GridRow, field: Field): Cell {
    return this.cellAt(row, this.set.columns.get(field)?.[0] ?? -1);
  }

  /** Skips, with a warning, a row that is left out or whose cell for one of `keys` is struck through. */
  skipIfUnseen(row: GridRow, keys: readonly Field[]): boolean {
    const columns = keys.flatMap((field) => this.set.columns.get(field) ?? []);
    if (row.leftOut) this.skip(row, row.leftOut);
    else if (columns.some((column) => row.struck?.includes(column)))
      this.skip(row, 'It is struck through, and was left out.');
    else return false;
    return true;
  }

  skip(row: GridRow, detail: string): void {
    this.report.record(row, { outcome: 'skipped', detail });
    this.warn(row, 'row-skipped', detail);
  }

  /** Null for an empty cell, and undefined for one that was reported as a fault. */
  read<Value>(row: GridRow, field: Field, reader: Reader<Value>): Value | null | undefined {
    const cell = this.cell(row, field);
    if (cell === null) return null;
    const value = valueOf(cell, reader);
    if (!(value instanceof Unreadable)) return value;
    this.fault(row, field, value.cause);
    return undefined;
  }

  /**
   * The values of all the field's columns, best first. One that cannot be read is left out with a
   * warning, unless it stands in the best column of a field that is `essential`.
   */
  readAll<Value>(row: GridRow, field: Field, reader: Reader<Value>, essential = false): Value[] {
    const values: Value[] = [];
    for (const [index, column] of this.set.columns.get(field)?.entries() ?? []) {
      const cell = this.cellAt(row, column);
      if (cell === null) continue;
      const value = valueOf(cell, reader);
      if (!(value instanceof Unreadable)) values.push(value);
      else if (essential && index === 0) this.fault(row, field, value.cause);
      else
        this.report.warn(
          'cell-not-read',
          `${describe(this.placeOf(row, column))}: ${value.cause} It was left out.`,
        );
    }
    return values;
  }

  /** For a field that the table lacks, the fault is put at its first column. */
  fault(row: GridRow, field: Field, cause: string): void {
    const [column = 0] = this.set.columns.get(field) ?? [...this.set.columns.values()][0] ?? [];
    this.report.fault(this.placeOf(row, column), cause);
  }

  faultAt({ row, column }: Omit<Label, 'cell'>, cause: string): void {
    this.report.fault({ ...this.placeOf({ number: row }, column), heading: '' }, cause);
  }

  /** Such as `row 7`, with the sheet if the import reads several. */
  nameOf({ number }: GridRow): string {
    const sheet = this.report.nameOf(this.sheet);
    return `row ${number}${sheet === null ? '' : ` of ${quoted(sheet)}`}`;
  }

  warn(row: GridRow, code: string, text: string): void {
    this.report.warn(code, `R${this.nameOf(row).slice(1)}: ${text}`);
  }

  /** Names the columns that a reader sees and this table does not read, and the other way round. */
  warnOfColumns(): void {
    for (const { column, field } of this.block.unread) {
      const [taken] = (field && this.set.columns.get(field)) ?? [];
      const cause =
        taken === undefined
          ? `has values, and was not read. Check that it does not matter. Add ?column=${lettersOf(column)}: and one of the answer's fields to read it, or ?column=${lettersOf(column)}:ignore.`
          : `was not read: column ${lettersOf(taken)} gives the ${field ?? ''}.`;
      this.report.warn('column-not-read', `${this.nameOfColumn(column)} ${cause}`);
    }
    for (const column of [...this.set.columns.values()].flat()) {
      const isUsed = (): boolean => this.rows.some(({ cells }) => !isBlank(cells[column]));
      if (this.sheet.hiddenColumns?.includes(column) && isUsed())
        this.report.warn('column-hidden', `${this.nameOfColumn(column)} is hidden, and was read.`);
    }
  }

  checkHeadingsDiffer(several: readonly Field[]): void {
    for (const [field, [first = 0, second]] of this.set.columns) {
      if (second === undefined || several.includes(field)) continue;
      this.report.fault(
        this.placeOf(this.block.headings, second),
        `This heading means the same as that of column ${lettersOf(first)}. Rename or remove one, or add ?column=${lettersOf(second)}:ignore.`,
      );
    }
  }

  /** In CSV, a separator inside an unquoted cell pushes the rest of its row under the wrong headings. */
  checkFits(row: GridRow): void {
    const columns = [...this.set.columns.values()].flat();
    const width = Math.max(this.block.headings.cells.length, ...columns.map((each) => each + 1));
    if (row.cells.length <= width || columns.every((each) => isBlank(row.cells[each]))) return;
    const column = row.cells.findIndex((cell, index) => index >= width && !isBlank(cell));
    if (column < 0) return;
    this.report.fault(
      this.placeOf(row, column),
      `${quoted(row.cells[column] ?? null)} lies beyond the last heading. Put quotation marks round a cell that holds the separator, or give the column a heading.`,
    );
  }

  private cellAt(row: GridRow, column: number): Cell {
    const cell = row.cells[column] ?? null;
    if (!row.struck?.includes(column)) return isBlank(cell) ? null : cell;
    const detail = `${describe(this.placeOf(row, column))}: ${quoted(cell)} is struck through, and was left out.`;
    this.report.warn('cell-not-read', detail);
    return null;
  }

  private nameOfColumn(column: number): string {
    return describe(this.placeOf(this.block.headings, column)).replace(/^Row \d+, c/, 'C');
  }

  private placeOf({ number }: Pick<GridRow, 'number'>, column: number): CellAddress {
    const heading = textOf(this.block.headings.cells[column]);
    return { sheet: this.report.nameOf(this.sheet), row: number, column, heading };
  }
}

function valueOf<Value>(cell: Cell, reader: Reader<Value>): Value | Unreadable {
  if (cell === NO_RESULT) {
    return new Unreadable(
      'The cell holds a formula with no stored result. Open the workbook in a spreadsheet program and save it again.',
    );
  }
  return SPREADSHEET_ERROR.test(textOf(cell))
    ? new Unreadable(`The cell holds the error ${quoted(cell)}. Put its value in.`)
    : reader(cell);
}
