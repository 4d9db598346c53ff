import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { invalid } from '../http/problem.js';
import { type Cell, type Grid, type GridRow, isBlank, unguarded } from './cells.js';
import { invalidRow } from './faults.js';
import {
  HEADING_ROWS,
  LAST_ROW,
  MAX_LINE_LENGTH,
  MAX_ROWS,
  figure,
  tooLarge,
  tooManyRows,
} from './limits.js';

const SEPARATORS = [',', ';', '\t'];
/** Excel obeys this line and hides it, so it has no row number. */
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n|\r|\n)/i;
const PREVIEW_LENGTH = 20_000;

/** The separator is the one under which the top of the file makes most `sense`. */
export function readCsv(whole: string, sense: (rows: readonly GridRow[]) => number): Grid {
  const [declaration = '', declared] = SEPARATOR_LINE.exec(whole.slice(0, PREVIEW_LENGTH)) ?? [];
  const text = withoutEmptyEnd(whole.slice(declaration.length));
  checkLineLengths(text);

  const top = text.slice(0, PREVIEW_LENGTH);
  const senses = SEPARATORS.map((separator) => sense(split(top, separator).rows));
  const separator = declared ?? SEPARATORS[senses.indexOf(Math.max(...senses))];
  const { rows, brokenAt } = split(text, separator);
  if (brokenAt !== null) {
    throw invalidRow(
      brokenAt,
      'A quotation mark opens a cell and does not close it at its end. Remove or close it.',
    );
  }
  return { sheet: null, rows };
}

/** Excel saves every row that was ever formatted, which can be a million rows of separators. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\r\n \x1a'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Without a pattern, as one that repeats over megabytes can overflow the stack. */
function checkLineLengths(text: string): void {
  for (let at = 0, length = 0; at < text.length; at++) {
    length = text[at] === '\n' || text[at] === '\r' ? 0 : length + 1;
    if (length > MAX_LINE_LENGTH) {
      throw tooLarge(
        `A row may have at most ${figure(MAX_LINE_LENGTH)} characters`,
        'Check that the file has kept its line ends',
      );
    }
  }
}

interface Split {
  readonly rows: GridRow[];
  /** The row at which the quoting stops making sense. */
  readonly brokenAt: number | null;
}

function split(text: string, delimiter?: string): Split {
  const rows: GridRow[] = [];
  let number = 0;
  const keep = (cells: string[]): null => {
    if (++number > LAST_ROW || rows.length > MAX_ROWS + HEADING_ROWS) throw tooManyRows();
    if (!cells.every(isBlank)) rows.push({ number, cells: cells.map(unguarded) });
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      trim: true,
      relax_column_count: true,
      // For Ann "Nan" Lee, as it is typed by hand.
      relax_quotes: true,
      on_record: keep,
    });
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenAt: number + 1 };
    throw error;
  }
  const swallower = rows.find(({ cells }) => cells.some((cell) => hasSwallowed(cell, delimiter)));
  return { rows, brokenAt: swallower?.number ?? null };
}

/** Under relaxed quoting a stray mark takes in the rows below it, and stays at the cell's start. */
function hasSwallowed(cell: Cell, delimiter = ','): boolean {
  return typeof cell === 'string' && /^"[^"\r\n]*[\r\n]/.test(cell) && cell.includes(delimiter);
}

const SAMPLE = 4096;

const ENCODINGS = [
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  'utf-32',
  'windows-1252',
];

/** The text of a file, whichever of the usual encodings it was saved in. */
export function decode(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length,
    compatNames: false,
  });
  // The detector's name for UTF-8 with a byte order mark is unknown to the decoder.
  const text = iconv.decode(bytes, encoding?.replace('-sig', '') ?? 'utf-8');
  const sample = text.slice(0, SAMPLE);
  // A stray control character is reported with its cell. Binary files are full of them.
  const controls = sample.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  if (sample.startsWith('%PDF') || controls > 2 + sample.length / 25) {
    throw invalid('', 'The file is neither CSV text nor an xlsx workbook. Save it as one of them.');
  }
  if (/^--\S+\r\ncontent-disposition: form-data/i.test(sample)) {
    throw invalid('', 'Send the file itself as the body, not a form. With curl: --data-binary.');
  }
  return text;
}
