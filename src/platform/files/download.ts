import { Readable, finished } from 'node:stream';
import { StreamableFile, createParamDecorator } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import { giveWay } from '../time/slices.js';
import { guarded } from './cells.js';
import type { Export, Row } from './export.js';
import { writeXlsx } from './write-xlsx.js';

export const MEDIA_TYPES = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;

export type Format = keyof typeof MEDIA_TYPES;

const FORMATS = {
  csv: { write: writeCsv, type: `${MEDIA_TYPES.csv}; charset=utf-8` },
  xlsx: { write: writeXlsx, type: MEDIA_TYPES.xlsx },
};

/** A client that takes nothing for this long has gone, even if its connection is still open. */
const STALLED_MS = 60_000;

/** A signal that is aborted once the answer has been sent, or the client has hung up. */
export const ClientGone = createParamDecorator((_, context): AbortSignal => {
  const { raw } = context.switchToHttp().getResponse<FastifyReply>();
  const gone = new AbortController();
  finished(raw, () => {
    gone.abort();
  });
  return gone.signal;
});

/** The file is written as fast as the client reads it, and no longer than she does. */
export function download(table: Export, format: Format, gone: AbortSignal): StreamableFile {
  const { write, type } = FORMATS[format];
  const file: Readable = Readable.from(
    whileWanted(write(table), gone, () => file.destroy()),
    { objectMode: false },
  );
  return new StreamableFile(file, { type, disposition: attachment(table.title, format) });
}

async function* whileWanted(
  chunks: AsyncIterable<string | Uint8Array>,
  gone: AbortSignal,
  hangUp: () => void,
): AsyncGenerator<string | Uint8Array> {
  try {
    for await (const chunk of chunks) {
      if (gone.aborted) return;
      const stalled = setTimeout(hangUp, STALLED_MS).unref();
      try {
        if (chunk.length > 0) yield chunk;
      } finally {
        clearTimeout(stalled);
      }
      // A quick client never makes the writer wait, and tables are rolling meanwhile.
      await giveWay();
    }
  } catch (error) {
    if (!gone.aborted) throw error;
  }
}

/** Only letters and digits of the title survive, so that any system can save the file. */
export function attachment(title: string, extension: string): string {
  const nameFrom = (words: string[] | null): string => `${words?.join('-') ?? ''}.${extension}`;
  const unaccented = title.normalize('NFKD').replace(/\p{M}/gu, '');
  return contentDisposition(nameFrom(title.match(/[\p{L}\p{M}\p{N}]+/gu)), {
    fallback: nameFrom(unaccented.match(/[a-z\d]+/gi)),
  });
}

async function* writeCsv({ headings, batches }: Export): AsyncGenerator<string> {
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

/** Completes the description of a route that answers with a file. `begins` gives its first headings. */
export function downloadRoute<const Spec extends { summary: string; begins: string }>(
  format: Format,
  spec: Spec,
): Spec & { tag: string; answer: { mediaTypes: string[]; example: string } } {
  const example = format === 'csv' ? `${spec.begins},…` : `A workbook headed ${spec.begins},…`;
  return {
    ...spec,
    tag: 'Exports',
    summary: `${spec.summary} as ${format === 'csv' ? 'CSV' : 'an Excel workbook'}`,
    answer: { mediaTypes: [MEDIA_TYPES[format]], example },
  };
}
