import { type Grid, type GridRow, isBlank, textOf } from './cells.js';
import { type ColumnChoice, type ColumnSet, columnSetsOf, completed } from './columns.js';
import { type HeadingFinder, type HeadingRow, fieldCount, hasEmail, widthOf } from './headings.js';
import { HEADING_ROWS } from './limits.js';

/** What the caller says of a file's layout. */
export interface Choices<Field extends string> {
  /** One with no sheet holds for all. */
  readonly columns: readonly (ColumnChoice<Field> & { readonly sheet: string | null })[];
  /** 0 for a file without headings. */
  readonly headingRow?: number;
}

/** A row of headings, and the rows that follow it up to the next. */
export interface Block<Field extends string> {
  /** Its number is 0 if there is none. */
  readonly headings: GridRow;
  readonly lastRow: number;
  readonly sets: readonly ColumnSet<Field>[];
  /** Needed fields that have no column. */
  readonly missing: readonly Field[];
  /** Columns whose values may matter, and are not read. One with a `field` lost to a better one. */
  readonly unread: readonly { column: number; field?: Field }[];
}

export interface Sheet<Field extends string> extends Grid {
  /** Only an empty sheet has none. */
  readonly blocks: readonly Block<Field>[];
  /** By row number, why a row holds no record. */
  readonly skipped: ReadonlyMap<number, string>;
}

const NO_HEADINGS: GridRow = { number: 0, cells: [] };
const TOTAL =
  /^(?:(?:grand |sub-? ?)?totals?(?: players| members)?[:\s]*\d*|.* (?:sub-?)?totals?:?|(?:sub-?)?totals? (?:for|of) .*|averages?:?)$/i;
/** A line drawn with characters, or the fence that text copied from a chat brings along. */
const RULE = /^(?:`{3}\w*|[-=_*~]{3,})?$/;

export function isSameSheet(one: string | null, other: string | null): boolean {
  return one?.trim().toLowerCase() === other?.trim().toLowerCase();
}

/** Finds the headings of a sheet, what each column is, and which rows hold no record. */
export function findTables<Field extends string>(
  grid: Grid,
  finder: HeadingFinder<Field>,
  { columns, headingRow }: Choices<Field>,
): Sheet<Field> {
  const { rows } = grid;
  const skipped = new Map<number, string>();
  if (rows.length === 0) return { ...grid, blocks: [], skipped };
  const choices = columns
    .filter(({ sheet }) => sheet === null || isSameSheet(sheet, grid.sheet))
    .sort((a, b) => Number(a.sheet !== null) - Number(b.sheet !== null));
  const first = firstHeadings(rows, finder, choices, headingRow);
  const heads = choices.length > 0 ? [first] : withLaterHeadings(first, rows, finder);

  const blocks = heads.map((head, index): Block<Field> => {
    const lastRow = (heads[index + 1]?.row.number ?? Infinity) - 1;
    const after = heads[index - 1]?.row.number ?? 0;
    const data = rows.filter(({ number }) => number > head.row.number && number <= lastRow);
    const above = rows
      .filter(({ number }) => number > after && number < head.row.number)
      .filter((row, at, all) => index === 0 || (at === all.length - 1 && widthOf(row) === 1));
    const headings = completed(head, data, finder.layout, choices);
    const sets = columnSetsOf({ ...head, headings }, above, data, finder.layout);
    const read = new Set(sets.flatMap((set) => [...set.columns.values()].flat()));
    for (const row of data) {
      const reason = whyNoRecord(row, head.row, [...read]);
      if (reason) skipped.set(row.number, reason);
    }
    const records = data.filter(({ number }) => !skipped.has(number));
    const isSum = (column: number): boolean =>
      headings.some(
        (each) =>
          each.column === column && sets.some((set) => set.isGroup && set.columns.has(each.field)),
      );
    const unread = columnsWithValues(records)
      .filter((column) => !read.has(column) && !choices.some((each) => each.column === column))
      .filter((column) => !finder.isUseless(head.row.cells[column]) && !isSum(column))
      .map((column) => ({ column, field: headings.find((each) => each.column === column)?.field }));
    const missing = finder.missingFrom(headings.filter(({ column }) => read.has(column)));
    return { headings: head.row, lastRow, sets, missing, unread };
  });
  return { ...grid, blocks, skipped };
}

function firstHeadings<Field extends string>(
  rows: readonly GridRow[],
  finder: HeadingFinder<Field>,
  choices: readonly ColumnChoice<Field>[],
  asked?: number,
): HeadingRow<Field> {
  if (asked !== undefined) {
    const row = rows.find(({ number }) => number === asked) ?? { ...NO_HEADINGS, number: asked };
    return finder.in(row, rows[rows.indexOf(row) - 1]);
  }
  const found = finder.first(rows);
  const named = choices.filter(({ field }) => field !== null);
  const isSure = found && (named.length === 0 || fieldCount(found.headings) > 1);
  if (isSure) return found;
  const widest = Math.max(...rows.slice(0, HEADING_ROWS).map(widthOf));
  const top = rows.find((row) => widthOf(row) > widest / 2) ?? NO_HEADINGS;
  if (found && found.row.number < top.number && hasEmail(top)) return found;
  return finder.in(hasEmail(top) ? NO_HEADINGS : top);
}

/** A second list further down, such as the substitutes, may have its columns in another order. */
function withLaterHeadings<Field extends string>(
  first: HeadingRow<Field>,
  rows: readonly GridRow[],
  finder: HeadingFinder<Field>,
): HeadingRow<Field>[] {
  const heads = [first];
  let last = first;
  rows.forEach((row, index) => {
    const previous = rows[index - 1];
    if (!previous || row.number <= first.row.number || heads.length > HEADING_ROWS) return;
    const isAfterBreak = row.number > previous.number + 1 || widthOf(previous) === 1;
    if (!isAfterBreak || widthOf(row) < 2 || hasEmail(row)) return;
    const found = finder.in(row);
    if (fieldCount(found.headings) < 2 || finder.missingFrom(found.headings).length > 0) return;
    if (finder.isDataUnder(found, last) || row.cells.join() === last.row.cells.join()) return;
    heads.push((last = found));
  });
  return heads;
}

/** A column that only numbers the rows has none. */
function columnsWithValues(rows: readonly GridRow[]): number[] {
  const columns = new Set<number>();
  rows.forEach(({ cells }, index) => {
    cells.forEach((cell, column) => {
      const isRowNumber = column === 0 && textOf(cell).replace(/[.)]$/, '') === String(index + 1);
      if (!isBlank(cell) && !isRowNumber) columns.add(column);
    });
  });
  return [...columns].sort((a, b) => a - b);
}

function whyNoRecord(row: GridRow, headings: GridRow, columns: number[]): string | undefined {
  const texts = columns.map((column) => textOf(row.cells[column]));
  const words = texts.filter((text) => /\p{L}/u.test(text));
  const label = words.length > 0 ? words : [textOf(row.cells.find((cell) => !isBlank(cell)))];
  if (label.every((text) => TOTAL.test(text))) return 'It is a row of totals.';
  if (row.cells.every((cell) => RULE.test(textOf(cell)))) return 'It is a dividing line.';
  if (words.length === 0 && texts.some(Boolean) && texts.every((text) => RULE.test(text)))
    return 'It is a dividing line.';
  const isRepeat = columns.every((column, at) => texts[at] === textOf(headings.cells[column]));
  return isRepeat && words.length > 0 ? 'It repeats the headings.' : undefined;
}
