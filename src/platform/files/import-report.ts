import { Problem, invalid } from '../http/problem.js';
import type { Warning } from '../http/warnings.dto.js';
import { eachInSlices } from '../time/slices.js';
import { type GridRow, isBlank, lettersOf, textOf } from './cells.js';
import { type CellAddress, Faults, invalidRow, quoted, shortened } from './faults.js';
import { type Block, type Sheet, isSameSheet } from './find-tables.js';
import { type Layout, widthOf } from './headings.js';
import type { ImportCounts, ImportedColumn, ImportedRow, ImportedSheet } from './imports.dto.js';
import { MAX_ROWS, tooManyRows } from './limits.js';
import { type RowOutcome, type RowReport, Table } from './table.js';

const WARNINGS_OF_A_KIND = 100;
const COLUMNS_SHOWN = 2000;
const ROWS_FOR_EXAMPLES = 20;

/** Of several sheets that have the headings, says why each that should not be read is passed over. */
export type SheetChooser<Field extends string> = (
  fitting: readonly Sheet<Field>[],
) => Map<Sheet<Field>, string>;

/** What an import made of each sheet, column and row of a file, and what is wrong with it. */
export class ImportReport<Field extends string> implements RowReport<Field> {
  readonly tables: Table<Field>[] = [];
  private readonly faults = new Faults();
  private readonly passedOver = new Map<Sheet<Field>, string>();
  private readonly outcomes = new Map<GridRow, RowOutcome>();
  private readonly warnings = new Map<string, Set<string>>();

  constructor(
    private readonly sheets: readonly Sheet<Field>[],
    private readonly layout: Layout<Field>,
  ) {}

  /** Fills `tables` from the sheets that the caller named, or else from those that `choose` leaves. */
  async open(named: string | string[] = [], choose?: SheetChooser<Field>): Promise<void> {
    try {
      this.chooseSheets(this.sheets[0]?.sheet === null ? [] : [named].flat(), choose);
    } catch (error) {
      throw error instanceof Problem ? this.withSheets(error) : error;
    }
    let count = 0;
    for (const sheet of this.sheetsRead())
      for (const block of sheet.blocks) count += await this.addTables(sheet, block);
    if (count > MAX_ROWS) throw tooManyRows();
    this.throwIfFaulty();
  }

  /** Null where there is no other sheet to mistake it for. */
  nameOf({ sheet }: Sheet<Field>): string | null {
    return this.sheets.length - this.passedOver.size > 1 ? sheet : null;
  }

  /** Its columns will be reported as not read. */
  drop(table: Table<Field>): void {
    this.tables.splice(this.tables.indexOf(table), 1);
  }

  fault(place: CellAddress, cause: string): void {
    this.faults.add(place, cause);
  }

  warn(code: string, detail: string): void {
    this.warnings.set(code, (this.warnings.get(code) ?? new Set<string>()).add(detail));
  }

  record(row: GridRow, outcome: RowOutcome): void {
    this.outcomes.set(row, outcome);
  }

  throwIfFaulty(): void {
    const [only, another] = this.sheetsRead();
    const problem = this.faults.problem(another ? null : (only?.sheet ?? null));
    if (problem) throw this.withSheets(problem);
  }

  withSheets({ code, detail, members }: Problem): Problem {
    return new Problem(code, detail, { ...members, ...this.showSheets() });
  }

  async show(): Promise<Omit<ImportCounts, 'created' | 'updated' | 'unchanged'>> {
    const rows: ImportedRow[] = [];
    for (const sheet of this.sheetsRead()) {
      const headings = new Set(sheet.blocks.map((block) => block.headings.number));
      const top = Math.min(...headings);
      await eachInSlices(sheet.rows, (row) => {
        if (headings.has(row.number)) return;
        const reason =
          row.number < top ? 'It is above the headings.' : sheet.skipped.get(row.number);
        const outcome = this.outcomes.get(row) ?? { outcome: 'skipped', detail: reason ?? null };
        const blank = { name: null, playerId: null, changes: [], dates: [], detail: null };
        rows.push({ sheet: sheet.sheet, row: row.number, ...blank, ...outcome });
      });
    }
    if (rows.every(({ outcome }) => outcome === 'skipped'))
      this.warn('nothing-read', 'No row under the headings has anything to import.');
    return { ...this.showSheets(), rows, warnings: this.showWarnings() };
  }

  private sheetsRead(): Sheet<Field>[] {
    return this.sheets.filter((sheet) => !this.passedOver.has(sheet));
  }

  private chooseSheets(names: readonly string[], choose?: SheetChooser<Field>): void {
    if (names.some((name) => !this.sheets.some(({ sheet }) => isSameSheet(sheet, name))))
      throw invalid('/sheet', `The workbook has no such sheet. It has ${namesOf(this.sheets)}.`);
    const wanted = this.sheets.filter(
      ({ sheet }) => names.length === 0 || names.some((name) => isSameSheet(sheet, name)),
    );
    const fitting = wanted.filter(({ blocks }) => blocks[0]?.missing.length === 0);
    const unfit = wanted.filter((sheet) => !fitting.includes(sheet));
    for (const sheet of this.sheets) {
      if (!wanted.includes(sheet)) this.passedOver.set(sheet, 'It was not asked for.');
      else if (sheet.rows.length === 0) this.passedOver.set(sheet, 'It is empty.');
    }
    if (fitting.length === 0 || (names.length > 0 && unfit.length > 0))
      throw this.headingsMissing(unfit);
    if (names.length > 0) return;

    for (const sheet of unfit.filter(({ rows }) => rows.length > 0))
      this.passOver(sheet, `It has no column for ${this.missingFrom(sheet)}.`);
    const visible = fitting.filter(({ hidden }) => !hidden);
    for (const sheet of fitting)
      if (sheet.hidden && visible.length > 0) this.passOver(sheet, 'It is hidden.');
    const left = this.sheetsRead();
    if (left.length > 1) for (const [sheet, why] of choose?.(left) ?? []) this.passOver(sheet, why);
  }

  private passOver(sheet: Sheet<Field>, reason: string): void {
    this.passedOver.set(sheet, reason);
    this.warn('sheet-not-read', `The sheet ${quoted(sheet.sheet)} was not read. ${reason}`);
  }

  private missingFrom({ blocks }: Sheet<Field>): string {
    const headingOf = (field: Field): string => String(this.layout.headings[field][0]);
    return (blocks[0]?.missing ?? []).map((field) => headingOf(field).split(',')[0]).join(', ');
  }

  private headingsMissing(sheets: readonly Sheet<Field>[]): Problem {
    const advice = `Put a row like this above the data: ${this.layout.example}. Or say which column is which, like ?column=A:name.`;
    const known = ({ blocks }: Sheet<Field>): number => blocks[0]?.sets[0]?.columns.size ?? 0;
    const [nearest] = sheets.toSorted((a, b) => known(b) - known(a));
    if (!nearest || known(nearest) === 0)
      return invalidRow(1, `No row near the top has the column headings. ${advice}`);
    const where = this.sheets.length > 1 ? ` of the sheet ${quoted(nearest.sheet)}` : '';
    return invalidRow(
      Math.max(nearest.blocks[0]?.headings.number ?? 1, 1),
      `The headings${where} have no column for ${this.missingFrom(nearest)}. ${advice}`,
    );
  }

  /** Gives the number of their rows. */
  private async addTables(sheet: Sheet<Field>, block: Block<Field>): Promise<number> {
    const { headings, lastRow, sets } = block;
    const rows = sheet.rows.filter(
      ({ number }) => number > headings.number && number <= lastRow && !sheet.skipped.has(number),
    );
    const tables = sets.map((set) => new Table(this, sheet, block, set, rows));
    this.tables.push(...tables);
    for (const table of tables) table.checkHeadingsDiffer(this.layout.several ?? []);
    const last = tables.at(-1);
    for (const table of tables) table.warnOfColumns();
    if (!last || (last.set.isGroup && sheet.sheet !== null)) return rows.length;
    if (sheet.sheet === null && headings.number > 0)
      await eachInSlices(rows, (row) => {
        last.checkFits(row);
      });
    if (last.set.isGroup) return rows.length;

    const above =
      block === sheet.blocks[0] ? sheet.rows.filter(({ number }) => number < headings.number) : [];
    const likeData = above.find((row) => widthOf(row) >= Math.max(widthOf(headings), 2));
    if (likeData) {
      const text = `It looks like data, but is above row ${headings.number}, which was taken for the headings.`;
      last.warn(likeData, 'row-skipped', text);
    }
    return rows.length;
  }

  private showSheets(): Pick<ImportCounts, 'sheets' | 'fields'> {
    const sheets = this.sheets.map((sheet): ImportedSheet => {
      const reason = this.passedOver.get(sheet) ?? null;
      const number = sheet.blocks[0]?.headings.number ?? 0;
      const columns = sheet.blocks.flatMap((block) => this.showColumns(sheet, block));
      const headingRow = number === 0 ? null : number;
      return { name: sheet.sheet, read: reason === null, reason, headingRow, columns };
    });
    return { sheets, fields: Object.keys(this.layout.headings) };
  }

  private showColumns(sheet: Sheet<Field>, block: Block<Field>): ImportedColumn[] {
    const opened = this.tables.filter((table) => table.block === block).map(({ set }) => set);
    const sets = this.tables.length > 0 || this.passedOver.has(sheet) ? opened : block.sets;
    const fields = new Map(
      sets.flatMap(({ columns }) =>
        [...columns].flatMap(([field, all]) => all.map((column) => [column, field] as const)),
      ),
    );
    const from = sheet.rows.findIndex(({ number }) => number > block.headings.number);
    const sample = from < 0 ? [] : sheet.rows.slice(from, from + ROWS_FOR_EXAMPLES);
    const width = Math.max(...[block.headings, ...sample].map(({ cells }) => cells.length));
    return Array.from({ length: Math.min(width, COLUMNS_SHOWN) }, (_, column) => {
      const example = sample.find(({ cells }) => !isBlank(cells[column]))?.cells[column];
      return {
        column: lettersOf(column),
        heading: shortened(textOf(block.headings.cells[column])),
        field: fields.get(column) ?? null,
        example:
          example === undefined ? null : shortened(textOf(example).replace('T00:00:00.000Z', '')),
      };
    }).filter(({ heading, example }) => heading !== '' || example !== null);
  }

  private showWarnings(): Warning[] {
    return [...this.warnings].flatMap(([code, details]) => {
      const unshown = details.size - WARNINGS_OF_A_KIND;
      const more = unshown > 0 ? [`And ${unshown} more of this kind.`] : [];
      return [...[...details].slice(0, WARNINGS_OF_A_KIND), ...more].map((detail) => ({
        code,
        detail,
      }));
    });
  }
}

export function namesOf(sheets: readonly Sheet<string>[]): string {
  return sheets.map(({ sheet }) => quoted(sheet)).join(', ');
}
