import { zipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/node';
import { Problem, invalid } from '../../http/problem.js';
import { type Cell, type Grid, isBlank } from './grid.js';
import { unzip } from './unzip.js';
import { checkExtent } from './workbook-extent.js';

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
