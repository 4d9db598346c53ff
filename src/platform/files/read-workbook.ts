import { type Cell as StyledCell, type Sheet, formatValue } from 'hucre';
import { readXlsx } from 'hucre/xlsx';
import { Problem, invalid } from '../http/problem.js';
import { type Cell, type Grid, type GridRow, NO_RESULT, isBlank, lettersOf } from './cells.js';
import { measureWorkbook } from './measure-workbook.js';

const HIDDEN = 'It is hidden, and was left out. Unhide it if it belongs.';

/** Every sheet of an xlsx file, as someone who opens it sees it. */
export async function readWorkbook(file: Buffer): Promise<Grid[]> {
  try {
    const { archive, sheets, rows, columns } = measureWorkbook(file);
    const range = `A1:${lettersOf(columns - 1)}${rows}`;
    return (await readXlsx(archive, { sheets, range, readStyles: true })).sheets.map(gridOf);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw invalid(
      '',
      'The workbook is damaged or cut short. Open it, and save it again as xlsx or CSV.',
    );
  }
}

function gridOf(sheet: Sheet): Grid {
  const rows = sheet.rows.map((_, index) => rowOf(sheet, index));
  // A cell that is merged down over several rows, such as a night's date, belongs to each of them.
  for (const { startRow, endRow, startCol } of sheet.merges ?? []) {
    const cell = rows[startRow]?.cells[startCol] ?? null;
    for (const { cells } of rows.slice(startRow + 1, endRow + 1))
      if (cells.length > 0 && cell !== null) cells[startCol] ??= cell;
  }
  return {
    sheet: sheet.name,
    hidden: sheet.hidden === true || sheet.veryHidden === true,
    hiddenColumns: sheet.columns?.flatMap(({ hidden }, column) => (hidden ? column : [])),
    rows: rows
      .filter(({ cells }) => cells.length > 0)
      .map((row) => ({ ...row, cells: Array.from(row.cells, (cell?: Cell) => cell ?? null) })),
  };
}

function rowOf(
  { rows, cells: styled, rowDefs }: Sheet,
  index: number,
): GridRow & { cells: Cell[] } {
  const cells: Cell[] = [];
  const struck: number[] = [];
  rows[index]?.forEach((value, column) => {
    const style = styled?.get(`${index},${column}`);
    const cell = style ? asShown(style) : value;
    if (isBlank(cell)) return;
    cells[column] = cell;
    if (style && isStruck(style)) struck.push(column);
  });
  const { hidden = false, height } = rowDefs?.get(index) ?? {};
  return { number: index + 1, cells, struck, ...((hidden || height === 0) && { leftOut: HIDDEN }) };
}

function isStruck({ richText, style }: StyledCell): boolean {
  const runs = richText?.filter(({ text }) => text.trim() !== '') ?? [{ font: undefined }];
  return runs.every(({ font = style?.font }) => font?.strikethrough);
}

function asShown(cell: StyledCell): Cell {
  const { value, formula, richText, style } = cell;
  if (value === null) return formula === undefined ? null : NO_RESULT;
  // An old surname or number may be crossed out beside the new one.
  if (richText && !isStruck(cell))
    return richText
      .flatMap(({ text, font = style?.font }) => (font?.strikethrough ? [] : text))
      .join('')
      .replace(/ +/g, ' ');
  return typeof value === 'number' && style?.numFmt ? formatted(value, style.numFmt) : value;
}

/** A format may round a count, or make a zip code or a phone number of it. Any other dress is dropped. */
function formatted(value: number, format: string): Cell {
  const shown = formatValue(value, format).trim();
  if (/^(?:0|[1-9][\d,]*)(?:\.\d+)?$/.test(shown)) return Number(shown.replaceAll(',', ''));
  return value >= 0 && /^[+(]?\d[\d ().-]*$/.test(shown) ? shown : value;
}
