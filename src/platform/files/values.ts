import type { Shape } from '../http/shapes.js';
import { type Cell, textOf } from './cells.js';
import { Unreadable, quoted } from './faults.js';

type Reader<Value> = (cell: Cell) => Value | Unreadable;

/** Text that the API would take in the same place. */
export function asText(shape: Shape<string>): Reader<string> {
  return (cell) => {
    if (cell instanceof Date) return new Unreadable('The cell holds a date, where text belongs.');
    if (textOf(cell).includes('\ufffd')) {
      return new Unreadable(
        `${quoted(cell)} has a character that was lost in saving. Retype it, and save as CSV UTF-8 or xlsx.`,
      );
    }
    return checked(shape, textOf(cell), cell);
  };
}

/** A whole number, however a spreadsheet's format has dressed it. */
export function asCount(shape: Shape<number>): Reader<number> {
  return (cell) => {
    if (typeof cell !== 'string') return checked(shape, cell, cell);
    const text = textOf(cell).normalize('NFKC');
    if (/^[1-9]\d{0,2}[.,]000$/.test(text)) {
      return new Unreadable(
        `${quoted(cell)} could be thousands or have three decimals. Write it with digits alone.`,
      );
    }
    return checked(shape, numberIn(text), cell);
  };
}

function numberIn(text: string): number {
  // The accounting format shows zero as a dash.
  if (/^[-–—]$/.test(text)) return 0;
  if (/^[1-9]\d{0,2}[., '’]\d{3}$/.test(text)) return Number(text.replace(/\D/, ''));
  return /^\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : NaN;
}

const YES = ['yes', 'y', 'true', '1', 'x', '✓', '✔'];
const NO = ['no', 'n', 'false', '0', '-'];

/** A tick in any of its spellings, or one of the column's own words for yes and no. */
export function asFlag(yes: readonly string[], no: readonly string[]): Reader<boolean> {
  return (cell) => {
    const word = textOf(cell).toLowerCase();
    if (YES.includes(word) || yes.includes(word)) return true;
    if (NO.includes(word) || no.includes(word)) return false;
    return new Unreadable(`${quoted(cell)} must be yes or no.`);
  };
}

function checked<Value>(
  { read, faults }: Shape<Value>,
  given: unknown,
  cell: Cell,
): Value | Unreadable {
  const value = read(given);
  const [fault] = faults(value);
  return fault
    ? new Unreadable(`${quoted(cell)} ${fault.detail.replace(/^M/, 'm')}`)
    : (value as Value);
}
