import { writeXlsxStream } from 'hucre/xlsx';
import type { Export, Value } from './export.js';

const WIDTHS: Readonly<Record<string, number>> = { Name: 28, 'Player id': 38, 'Night id': 38 };

/** Text is written as cells of the string type, which are never run, whatever they begin with. */
export function writeXlsx({ sheet, headings, batches }: Export): AsyncIterable<Uint8Array> {
  async function* rows(): AsyncGenerator<Value[]> {
    for await (const batch of batches) for (const row of batch) yield row.map(literal);
  }
  return writeXlsxStream(rows(), {
    name: sheet,
    freezePane: { rows: 1 },
    columns: headings.map((heading) => ({
      header: heading,
      width: WIDTHS[heading] ?? Math.max(heading.length + 2, 11),
    })),
  });
}

/** In a workbook _x0041_ stands for the letter A, unless its underscore is itself escaped. */
function literal(value: Value): Value {
  return typeof value === 'string' ? value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : value;
}
