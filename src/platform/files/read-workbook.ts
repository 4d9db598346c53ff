import * as sheetJs from '@e965/xlsx';
import { Unzip, UnzipInflate } from 'fflate';
import { SaxesParser } from 'saxes';
import { Problem, invalid } from '../http/problem.js';
import { type Cell, type Grid, NO_RESULT, isBlank } from './cells.js';
import { LAST_ROW, MAX_CELLS, MAX_UNPACKED_MIB, figure, tooLarge, tooManyRows } from './limits.js';

const PARTS_READ = /\.(?:xml|rels)$/;
const SHEET_PART = /^xl\/worksheets\/[^/]+\.xml$/;
const MAX_PARTS = 2000;
const MAX_SHEETS = 250;
/** Twice what Excel allows. */
const MAX_STYLES = 130_000;
/** Deflate expands about a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP = 8192;

/** The library's way in for an archive that is unpacked already, which its types leave out. */
const { CFB, parse_zip: parse } = sheetJs as unknown as {
  CFB: {
    utils: {
      cfb_new(): object;
      cfb_add(archive: object, name: string, content: Buffer, options: object): void;
    };
  };
  parse_zip: (
    archive: object,
    options: sheetJs.ParsingOptions,
  ) => sheetJs.WorkBook & { Styles?: { CellXf?: unknown[] } };
};

/** Stubs are how the library shows a formula that has no result. */
const OPTIONS = { cellDates: true, UTC: true, cellText: false, cellHTML: false, sheetStubs: true };

/** Every sheet of an xlsx file. The library is given only what has been unpacked and measured. */
export function readWorkbook(file: Buffer): Grid[] {
  try {
    const archive = unpack(file);
    if (parse(archive, { bookSheets: true }).SheetNames.length > MAX_SHEETS) throw tooWide();
    const { SheetNames, Sheets, Workbook, Styles } = parse(archive, { ...OPTIONS });
    if ((Styles?.CellXf?.length ?? 0) > MAX_STYLES) throw tooWide();

    let spanned = 0;
    return SheetNames.map((name, index) => {
      const sheet = Sheets[name];
      if (!sheet) throw new RangeError('The library could not read a sheet.');
      // A chart's sheet holds copies of the values that it draws.
      const cells = sheet['!type'] === 'chart' ? [] : cellsOf(sheet);
      spanned += spanOf(cells);
      if (spanned > MAX_CELLS) throw tooWide();
      const rows = rowsOf(cells, sheet['!merges'] ?? []);
      return { sheet: name, hidden: Boolean(Workbook?.Sheets?.[index]?.Hidden), rows };
    });
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw invalid(
      '',
      'The workbook is damaged or cut short. Open it, and save it again as xlsx or CSV.',
    );
  }
}

/** It counts what comes out, as the sizes that an archive states may lie. */
function unpack(file: Buffer): object {
  const archive = CFB.utils.cfb_new();
  const sheets: Buffer[] = [];
  let [count, size, isWorkbook] = [0, 0, false as boolean];
  const reader = new Unzip((part) => {
    count++;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (!PARTS_READ.test(part.name)) return;
      chunks.push(chunk);
      if (!final) return;
      const content = Buffer.concat(chunks.splice(0));
      if (SHEET_PART.test(part.name)) sheets.push(content);
      CFB.utils.cfb_add(archive, part.name, content, { unsafe: true });
      isWorkbook ||= part.name === 'xl/workbook.xml';
    };
    part.start();
  });
  reader.register(UnzipInflate);

  for (let at = 0; at < file.length; at += STEP) {
    reader.push(file.subarray(at, at + STEP), at + STEP >= file.length);
    if (size > MAX_UNPACKED_MIB * 2 ** 20 || count > MAX_PARTS) {
      throw tooLarge(
        `A workbook may unpack to at most ${MAX_UNPACKED_MIB} MiB in ${figure(MAX_PARTS)} parts`,
        'Save the one sheet as CSV',
      );
    }
  }
  // The library reads what it can of broken markup, which would lose rows in silence.
  for (const sheet of sheets) new SaxesParser().write(sheet.toString()).close();
  if (isWorkbook) return archive;
  throw invalid(
    '',
    'The file is a zip archive, but not a whole xlsx workbook. Save it as xlsx or CSV; .ods and .numbers are not read.',
  );
}

/** Its row and column count from 0. */
type PlacedCell = sheetJs.CellAddress & { readonly cell: Cell };

/** Those with something in them. The size that a sheet claims is never used. */
function cellsOf(sheet: sheetJs.WorkSheet): PlacedCell[] {
  return Object.keys(sheet).flatMap((address) => {
    const cell = address.startsWith('!') ? null : valueOf(sheet[address] as sheetJs.CellObject);
    return isBlank(cell) ? [] : { ...sheetJs.utils.decode_cell(address), cell };
  });
}

function valueOf(cell: sheetJs.CellObject): Cell {
  if (cell.t === 'e') return sheetJs.utils.format_cell(cell) || '#ERROR!';
  if (cell.t === 'z' || cell.v === undefined) return cell.f === undefined ? null : NO_RESULT;
  return cell.v;
}

function spanOf(cells: readonly PlacedCell[]): number {
  const rows = cells.reduce((most, { r }) => Math.max(most, r + 1), 0);
  if (rows > LAST_ROW) throw tooManyRows();
  return rows * cells.reduce((most, { c }) => Math.max(most, c + 1), 0);
}

/** A cell that is merged down over several rows, such as a night's date, belongs to each of them. */
function rowsOf(cells: readonly PlacedCell[], merges: readonly sheetJs.Range[]): Grid['rows'] {
  const rows: (Cell[] | undefined)[] = [];
  for (const { r, c, cell } of cells) (rows[r] ??= [])[c] = cell;
  for (const { s: start, e: end } of merges) {
    const cell = rows[start.r]?.[start.c];
    if (cell === undefined) continue;
    for (const row of rows.slice(start.r + 1, end.r + 1)) if (row) row[start.c] ??= cell;
  }
  return rows.flatMap((row = [], index) => ({
    number: index + 1,
    cells: Array.from(row, (cell: Cell | undefined) => cell ?? null),
  }));
}

function tooWide(): Problem {
  return tooLarge(
    `A workbook may span at most ${figure(MAX_CELLS)} cells in ${MAX_SHEETS} sheets, with ${figure(MAX_STYLES)} styles`,
    'Delete what lies far from the table, or save the one sheet as CSV',
  );
}
