import { Readable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { StreamableFile } from '@nestjs/common';
import { type Format, MEDIA_TYPES } from '../media-types.js';
import type { Export } from './export.js';
import { writeCsv } from './write-csv.js';
import { writeXlsx } from './write-xlsx.js';

const FORMATS = {
  csv: { write: writeCsv, type: `${MEDIA_TYPES.csv}; charset=utf-8` },
  xlsx: { write: writeXlsx, type: MEDIA_TYPES.xlsx },
};

/** The file is written as fast as the client reads it, and no faster. */
export function download(table: Export, format: Format): StreamableFile {
  const { write, type } = FORMATS[format];
  return new StreamableFile(Readable.from(politely(write(table)), { objectMode: false }), {
    type,
    disposition: attachment(table.title, format),
  });
}

/** A quick client never makes the writer wait, and tables are rolling meanwhile. */
async function* politely(chunks: AsyncIterable<string | Buffer>): AsyncGenerator<string | Buffer> {
  for await (const chunk of chunks) {
    if (chunk.length > 0) yield chunk;
    await breathe();
  }
}

/** RFC 6266. Only letters and digits of the title survive, so it cannot add a parameter or a path. */
function attachment(title: string, format: Format): string {
  const nameFrom = (words: string[] | null): string => `${words?.join('-') ?? ''}.${format}`;
  const name = nameFrom(title.match(/[\p{L}\p{M}\p{N}]+/gu));
  const unaccented = title.normalize('NFKD').replace(/\p{M}/gu, '');
  const plain = nameFrom(unaccented.match(/[a-z\d]+/gi));
  const international = name === plain ? '' : `; filename*=UTF-8''${encodeURIComponent(name)}`;
  return `attachment; filename="${plain}"${international}`;
}
