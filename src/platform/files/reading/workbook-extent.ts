import { columnOf } from '../columns.js';
import { LAST_ROW, MAX_CELLS, figure, tooLarge, tooManyRows } from './limits.js';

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
