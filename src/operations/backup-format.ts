import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable, pipeline } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import type { MigrationName } from '../platform/database/migrate.js';
import { SetupError } from '../platform/settings.js';
import { VERSION } from '../platform/version.js';

// A backup is lines of JSON in gzip: a header, then each table's heading and rows, then a seal.
//
//   {"format":"headtable-backup","formatVersion":1,"headtable":"0.1.0","takenAt":…,"migrations":[…]}
//   {"table":"streams","columns":["id","kind","version"]}
//   ["3f2b8c1e-…","bunko-night","2310"]           each value as Postgres's own text, or null
//   {"sha256":…}                                   of all the lines before it

const FORMAT = 'headtable-backup';
const FORMAT_VERSION = 1;
const FIRST_WORDS = `{"format":"${FORMAT}"`;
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

export function headerLine(migrations: readonly MigrationName[]): string {
  return line({
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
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

/** Reads a backup through, and throws unless it is whole. */
export async function unpack(
  file: string,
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

function checkVersion(file: string, header: Record<string, unknown>): Header {
  if (header.formatVersion !== FORMAT_VERSION) {
    throw new SetupError(
      `${file} was written by a newer version of Headtable (${String(header.headtable)}). Upgrade Headtable to open it.`,
    );
  }
  return header as unknown as Header;
}

function parse(file: string, text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    throw damaged(file);
  }
}

async function* linesOf(file: string): AsyncGenerator<string[]> {
  const text = pipeline(
    createReadStream(file),
    createGunzip({ chunkSize: CHUNK_BYTES }),
    () => undefined,
  ).setEncoding('utf8');
  let start = '';
  let rest = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      start += chunk.slice(0, FIRST_WORDS.length - start.length);
      if (!FIRST_WORDS.startsWith(start)) break;
      const lines = (rest + chunk).split('\n');
      rest = lines.pop() ?? '';
      yield lines;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw new SetupError(`Cannot read ${file} (${message}).`);
    if (!message.includes('incorrect header check')) throw damaged(file);
  }
  if (start !== FIRST_WORDS) throw new SetupError(`${file} is not a Headtable backup.`);
  if (rest !== '') throw damaged(file);
}

function damaged(file: string): SetupError {
  return new SetupError(`${file} is cut short or damaged. Use another copy of the backup.`);
}
