import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable, pipeline } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import type { MigrationName } from '../platform/database/migrate.js';
import type { DatabaseTable } from '../platform/database/tables.js';
import { Problem } from '../platform/http/problem.js';
import { SetupError } from '../platform/settings.js';
import { VERSION } from '../platform/version.js';

// A backup, like a club's file, is lines of JSON in gzip: a header, then each table's heading and rows, then a seal.
//
//   {"format":"headtable-backup","formatVersion":1,"headtable":"0.1.0","takenAt":…,"migrations":[…]}
//   {"table":"streams","columns":["id","kind","version"]}
//   ["3f2b8c1e-…","bunko-night","2310"]           each value as Postgres's own text, or null
//   {"sha256":…}                                   of all the lines before it

export interface Format {
  readonly name: string;
  readonly version: number;
  readonly words: string;
}

export const BACKUP: Format = { name: 'headtable-backup', version: 1, words: 'a Headtable backup' };
export const CLUB_FILE: Format = { name: 'headtable-club', version: 1, words: "a club's file" };

export interface PackedFile {
  readonly path: string;
  /** What messages call it. */
  readonly name: string;
  readonly format: Format;
  /** Of its text, for a file from outside. */
  readonly maxLength?: number;
}

export function backupAt(path: string): PackedFile {
  return { path, name: path, format: BACKUP };
}

const CHUNK_BYTES = 2 ** 18;

export interface Header {
  /** The version that wrote it. */
  readonly headtable: string;
  readonly takenAt: string;
  readonly migrations: readonly MigrationName[];
}

export interface Heading {
  readonly table: string;
  readonly columns: readonly string[];
}

export interface Rows extends Heading {
  /** One line for each row. */
  readonly lines: readonly string[];
}

export function line(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

export function headingLine({ name, columns }: DatabaseTable): string {
  return line({ table: name, columns: columns.map((column) => column.name) });
}

export function headerLine(format: Format, migrations: readonly MigrationName[]): string {
  return line({
    format: format.name,
    formatVersion: format.version,
    headtable: VERSION,
    takenAt: new Date().toISOString(),
    migrations: migrations.map(({ name, checksum }) => ({ name, checksum })),
  });
}

/** The bytes of a backup. If `text` fails, so does the stream, and it gets no seal. */
export function pack(text: AsyncIterable<string>): Readable {
  async function* sealed(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    for await (const lines of text) {
      hash.update(lines);
      yield lines;
    }
    yield line({ sha256: hash.digest('hex') });
  }
  return pipeline(Readable.from(sealed()), createGzip(), () => undefined);
}

/** Reads a file through, and throws unless it is whole. */
export async function unpack(
  file: PackedFile,
  onRows: (rows: Rows) => Promise<void> | void,
): Promise<Header> {
  const hash = createHash('sha256');
  let header: Header | undefined;
  let heading: Heading | undefined;
  let sealed = false;

  for await (const lines of linesOf(file)) {
    const batches: (Heading & { lines: string[] })[] = heading ? [{ ...heading, lines: [] }] : [];
    for (const text of lines) {
      const batch = batches.at(-1);
      if (sealed) throw damaged(file);
      if (batch && text.startsWith('[')) batch.lines.push(text);
      else {
        const value = parse(file, text);
        if (!header) header = checkVersion(file, value);
        else if (isHeading(value)) batches.push({ ...(heading = value), lines: [] });
        else if (value.sha256 === hash.copy().digest('hex')) sealed = true;
        else throw damaged(file);
      }
      hash.update(`${text}\n`);
    }
    for (const batch of batches) if (batch.lines.length > 0) await onRows(batch);
  }
  if (!header || !sealed) throw damaged(file);
  return header;
}

function isHeading(value: object): value is Heading {
  return 'table' in value && 'columns' in value;
}

function checkVersion(file: PackedFile, header: Record<string, unknown>): Header {
  if (header.formatVersion !== file.format.version) {
    throw new SetupError(
      `${file.name} was written by a newer version of Headtable (${String(header.headtable)}). Upgrade Headtable to open it.`,
    );
  }
  return header as unknown as Header;
}

function parse(file: PackedFile, text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    throw damaged(file);
  }
}

async function* linesOf(file: PackedFile): AsyncGenerator<string[]> {
  const text = pipeline(
    createReadStream(file.path),
    createGunzip({ chunkSize: CHUNK_BYTES }),
    () => undefined,
  ).setEncoding('utf8');
  const firstWords = `{"format":"${file.format.name}"`;
  let [start, length] = ['', 0];
  let rest = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      start += chunk.slice(0, firstWords.length - start.length);
      if (!firstWords.startsWith(start)) break;
      if ((length += chunk.length) > (file.maxLength ?? Infinity)) break;
      const lines = chunk.split('\n');
      lines[0] = rest + (lines[0] ?? '');
      rest = lines.pop() ?? '';
      yield lines;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw new SetupError(`Cannot read ${file.name} (${message}).`);
    if (!message.includes('incorrect header check')) throw damaged(file);
  }
  if (start !== firstWords) throw new SetupError(`${file.name} is not ${file.format.words}.`);
  if (length > (file.maxLength ?? Infinity))
    throw new Problem(
      'too-large',
      `${file.name} unpacks to far more than ${file.format.words} does.`,
    );
  if (rest !== '') throw damaged(file);
}

function damaged(file: PackedFile): SetupError {
  return new SetupError(`${file.name} is cut short or damaged. Use another copy.`);
}
