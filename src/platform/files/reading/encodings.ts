import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { invalid } from '../../http/problem.js';

const SAMPLE = 4096;

const BYTE_ORDER_MARKS = [
  ['efbbbf', 'utf-8'],
  ['fffe0000', 'utf-32le'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;

/** The text of a file, whichever of the usual encodings it was saved in. */
export function decode(bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(bytes));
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

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  return marked?.[1] ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** Headings, digits and separators are ASCII, so in UTF-16 every other byte of them is zero. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const sample = bytes.subarray(0, SAMPLE);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= sample.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}
