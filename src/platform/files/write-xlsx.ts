import { Zip, ZipDeflate, unzipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { sanitizeTextContent } from 'write-excel-file/utility';
import { lettersOf } from './cells.js';
import type { Export, Row, Value } from './export.js';

const SHEET = 'xl/worksheets/sheet1.xml';
const WIDTHS: Readonly<Record<string, number>> = { Name: 28, 'Player id': 38, 'Night id': 38 };

/**
 * The library builds a whole sheet in memory, which a season's rolls would not fit.
 * So it writes the workbook with its headings alone, and the rows are streamed in below them.
 */
export async function* writeXlsx(table: Export): AsyncGenerator<Buffer> {
  const { [SHEET]: frame = [], ...otherParts } = unzipSync(await withHeadingsOnly(table));
  const [top = '', bottom = ''] = Buffer.from(frame)
    .toString()
    .split(/(?=<\/sheetData>)/);

  const packed: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    packed.push(chunk);
  });
  const open = (name: string): ZipDeflate => {
    const part = new ZipDeflate(name, { level: 1 });
    zip.add(part);
    return part;
  };
  for (const [name, bytes] of Object.entries(otherParts)) open(name).push(bytes, true);

  const sheet = open(SHEET);
  sheet.push(Buffer.from(top));
  let number = 1;
  for await (const rows of table.batches) {
    sheet.push(Buffer.from(rows.map((row) => rowXml(row, ++number)).join('')));
    yield Buffer.concat(packed.splice(0));
  }
  sheet.push(Buffer.from(bottom), true);
  zip.end();
  yield Buffer.concat(packed);
}

function withHeadingsOnly({ sheet, headings }: Export): Promise<Buffer> {
  return writeWorkbook([headings.map((value) => ({ value, fontWeight: 'bold' as const }))], {
    sheet,
    stickyRowsCount: 1,
    columns: headings.map((text) => ({ width: WIDTHS[text] ?? Math.max(text.length + 2, 11) })),
  }).toBuffer();
}

function rowXml(row: Row, number: number): string {
  const cells = row.map((value, column) => cellXml(value, `${lettersOf(column)}${number}`));
  return `<row r="${number}">${cells.join('')}</row>`;
}

/** A cell of the string type is never run, whatever it begins with. */
function cellXml(value: Value, address: string): string {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  // In a workbook _x0041_ stands for the letter A, unless its underscore is itself escaped.
  const text = sanitizeTextContent(value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'));
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}
