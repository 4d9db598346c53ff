import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { parseCellRef } from 'hucre/xlsx';
import { SaxesParser } from 'saxes';
import { type Problem, invalid } from '../http/problem.js';
import { LAST_ROW, MAX_CELLS, MAX_UNPACKED_MIB, figure, tooLarge, tooManyRows } from './limits.js';

const PARTS_READ = /^(?:\[Content_Types\]\.xml|_rels\/\.rels|xl\/.*\.(?:xml|rels))$/;
const SHEET_PART = /^xl\/worksheets\/[^/]+\.xml$/;
const MAX_PARTS = 2000;
const MAX_SHEETS = 250;
/** Twice what Excel allows. */
const MAX_STYLES = 130_000;
/** Deflate expands about a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP = 8192;

type Parts = Record<string, Buffer>;

/** From A1 to the furthest value. The size that a sheet claims, and its empty cells, do not count. */
interface Extent {
  rows: number;
  columns: number;
}

export interface MeasuredWorkbook extends Extent {
  /** Only the parts that were measured, packed again without compression. */
  readonly archive: Uint8Array;
  /** The names of the sheets that have cells, which a chart's sheet has not. */
  readonly sheets: string[];
}

/**
 * Holds a workbook to the limits before the library sees it. The library would unpack gigabytes,
 * fill in every gap up to a far cell, and lose the rows of broken markup in silence.
 */
export function measureWorkbook(file: Buffer): MeasuredWorkbook {
  const parts = unpack(file);
  if (!parts['xl/workbook.xml']) {
    throw invalid(
      '',
      'The file is a zip archive, but not a whole xlsx workbook. Save it as xlsx or CSV; .ods and .numbers are not read.',
    );
  }
  const sheets = worksheetsIn(parts);
  if (sheets.length > MAX_SHEETS || tagsIn(parts['xl/styles.xml'], 'xf').length > MAX_STYLES)
    throw tooWide();

  const extents = Object.entries(parts).flatMap(([name, xml]) =>
    SHEET_PART.test(name) ? extentOf(xml) : [],
  );
  const rows = Math.max(1, ...extents.map((each) => each.rows));
  const columns = Math.max(1, ...extents.map((each) => each.columns));
  if (rows > LAST_ROW) throw tooManyRows();
  if (extents.reduce((sum, each) => sum + each.rows * each.columns, 0) > MAX_CELLS) throw tooWide();
  return { archive: zipSync(parts, { level: 0 }), sheets, rows, columns };
}

/** It counts what comes out, as the sizes that an archive states may lie. */
function unpack(file: Buffer): Parts {
  const parts: Parts = {};
  let [count, size] = [0, 0];
  const reader = new Unzip((part) => {
    count++;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (!PARTS_READ.test(part.name)) return;
      chunks.push(chunk);
      if (final) parts[part.name] = Buffer.concat(chunks.splice(0));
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
  return parts;
}

function worksheetsIn(parts: Parts): string[] {
  const ids = new Set(
    tagsIn(parts['xl/_rels/workbook.xml.rels'], 'Relationship')
      .filter(({ Type }) => Type?.endsWith('/worksheet'))
      .map(({ Id }) => Id),
  );
  return tagsIn(parts['xl/workbook.xml'], 'sheet')
    .filter((sheet) => Object.keys(sheet).some((key) => key.endsWith(':id') && ids.has(sheet[key])))
    .map(({ name = '' }) => name);
}

function extentOf(sheet: Buffer): Extent {
  const extent = { rows: 0, columns: 0 };
  let place = { row: -1, col: -1 };
  // A row or a cell without an address follows the one before it.
  eachTag(sheet, (name, { r: address }) => {
    if (name === 'row') place = { row: address ? Number(address) - 1 : place.row + 1, col: -1 };
    if (name === 'c') place = address ? parseCellRef(address) : { ...place, col: place.col + 1 };
    if (name !== 'v' && name !== 'is' && name !== 'f') return;
    extent.rows = Math.max(extent.rows, place.row + 1);
    extent.columns = Math.max(extent.columns, place.col + 1);
  });
  return extent;
}

type Attributes = Partial<Record<string, string>>;

function tagsIn(xml: Buffer | undefined, wanted: string): Attributes[] {
  const tags: Attributes[] = [];
  if (xml) eachTag(xml, (name, attributes) => name === wanted && tags.push(attributes));
  return tags;
}

/** Throws if the markup is broken. */
function eachTag(xml: Buffer, visit: (name: string, attributes: Attributes) => unknown): void {
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    visit(name.slice(name.indexOf(':') + 1), attributes);
  });
  parser.write(xml.toString()).close();
}

function tooWide(): Problem {
  return tooLarge(
    `A workbook may span at most ${figure(MAX_CELLS)} cells in ${MAX_SHEETS} sheets, with ${figure(MAX_STYLES)} styles`,
    'Delete what lies far from the table, or save the one sheet as CSV',
  );
}
