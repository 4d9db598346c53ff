import { setImmediate as breathe } from 'node:timers/promises';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/node';
import { Problem, invalid } from '../http/problem.js';
import { type Cell, type Grid, columnOf, isBlank } from './cells.js';
import { LAST_ROW, MAX_CELLS, MAX_UNPACKED_MIB, figure, tooLarge, tooManyRows } from './limits.js';

const PARTS_READ = /^xl\/(_rels\/|worksheets\/)?[^/]+\.(xml|rels)$/;

/** Every sheet of an xlsx file. The library is given only what has been unpacked and measured. */
export async function readWorkbook(file: Buffer): Promise<Grid[]> {
  try {
    const sheets = await readWorkbookFile(repacked(await unzip(file, PARTS_READ)), { trim: false });
    return sheets.map(({ sheet, data }) => ({
      sheet,
      // A sheet that is only a chart has no data.
      rows: ((data as Cell[][] | undefined) ?? []).flatMap((cells, index) =>
        cells.every(isBlank) ? [] : { number: index + 1, cells },
      ),
    }));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw invalid(
      '',
      'The workbook is damaged or cut short. Open it, and save it again as xlsx or CSV.',
    );
  }
}

function repacked(parts: Map<string, Buffer>): Buffer {
  if (!parts.has('xl/workbook.xml')) {
    throw invalid(
      '',
      'The file is a zip archive, but not a whole xlsx workbook. Save it as xlsx or CSV; .ods and .numbers are not read.',
    );
  }
  // One character for each byte: the markup is ASCII, and all other text passes through unchanged.
  const texts = [...parts].map(
    ([name, bytes]) => [name, tidied(bytes.toString('latin1'))] as const,
  );
  checkExtent(texts.map(([, xml]) => xml));
  const files = texts.map(([name, xml]) => [name, Buffer.from(xml, 'latin1')] as const);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }).buffer);
}

function tidied(xml: string): string {
  return (
    xml
      // Cells and rows that are only formatted often reach to the very end of a sheet.
      .replace(/<c\s[^<>]*\/>/g, '')
      .replace(/<row\s[^<>]*(?:\/>|><\/row>)/g, '')
      // The library would take #N/A for an empty cell.
      .replace(/(<c\s[^<>]*\bt=)"e"/g, '$1"str"')
      // LibreOffice spells it out, which the library would misread by four years.
      .replace('date1904="true"', 'date1904="1"')
  );
}

/** Deflate expands about a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP = 8192;
const MAX_FILES = 2000;

/** Unpacks the wanted files of an archive. It counts what comes out, as the stated sizes may lie. */
export async function unzip(archive: Buffer, wanted: RegExp): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  let [count, size] = [0, 0];

  const reader = new Unzip((file) => {
    count++;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (!wanted.test(file.name)) return;
      chunks.push(chunk);
      if (final) files.set(file.name, Buffer.concat(chunks.splice(0)));
    };
    file.start();
  });
  reader.register(UnzipInflate);

  for (let at = 0; at < archive.length; at += STEP) {
    reader.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
    if (size > MAX_UNPACKED_MIB * 2 ** 20 || count > MAX_FILES) {
      throw tooLarge(
        `A workbook may unpack to at most ${MAX_UNPACKED_MIB} MiB in ${figure(MAX_FILES)} parts`,
        'Save the one sheet as CSV',
      );
    }
    await breathe();
  }
  return files;
}

/** The attribute `r`, however it is spaced, quoted or prefixed. */
const ADDRESS = /[\s:"'](?<!\sxmlns:)r\s*=\s*["']([^"']*)/g;
const MAX_SHEETS = 250;
/** Twice what Excel allows. */
const MAX_STYLES = 130_000;

/** Refuses a workbook that is small as a file, but would fill the memory once it is read. */
export function checkExtent(parts: readonly string[]): void {
  const total = (measure: (xml: string) => number): number =>
    parts.reduce((sum, xml) => sum + measure(xml), 0);
  if (
    total(cellsSpannedBy) > MAX_CELLS ||
    total((xml) => countTags(xml, 'sheet')) > MAX_SHEETS ||
    total((xml) => countTags(xml, 'xf|numFmt|Relationship')) > MAX_STYLES
  ) {
    throw tooLarge(
      `A workbook may span at most ${figure(MAX_CELLS)} cells in ${MAX_SHEETS} sheets, with ${figure(MAX_STYLES)} styles`,
      'Delete what lies far from the table, or save the one sheet as CSV',
    );
  }
}

/** By the addresses of its rows and cells. The size that a sheet claims is never used. */
function cellsSpannedBy(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  let [rows, columns] = [countTags(xml, 'row'), 1];
  for (const [, address = ''] of xml.matchAll(ADDRESS)) {
    const [, letters, row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (letters === undefined) throw new RangeError('A cell has no proper address.');
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnOf(letters.slice(0, 6)) + 1);
    if (rows > LAST_ROW) break;
  }
  if (rows > LAST_ROW) throw tooManyRows();
  return rows * columns;
}

function countTags(xml: string, names: string): number {
  const tag = new RegExp(`[<:](?:${names})[\\s/>]`, 'g');
  let count = 0;
  while (tag.test(xml)) count++;
  return count;
}
