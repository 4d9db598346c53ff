import { stringify } from 'csv-stringify/sync';
import { guarded } from '../formulas.js';
import type { Export, Row } from './export.js';

export async function* writeCsv({ headings, batches }: Export): AsyncGenerator<string> {
  // Without the byte order mark Excel would read the file as Windows-1252.
  yield lines([headings], { bom: true });
  for await (const rows of batches) yield lines(rows);
}

function lines(rows: readonly Row[], { bom = false } = {}): string {
  return stringify([...rows], {
    bom,
    record_delimiter: 'windows',
    cast: { string: guarded },
    // Some spreadsheets split at these too, which would start a cell in the middle of a name.
    quoted_match: /[;\t]/,
  });
}
