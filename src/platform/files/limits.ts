import { Problem } from '../http/problem.js';

/** Under the headings, not counting empty ones. */
export const MAX_ROWS = 20_000;
/** How many rows with something in them are searched for the headings. */
export const HEADING_ROWS = 50;
/** Leaves room for an empty row after every other. */
export const LAST_ROW = 50_000;
export const MAX_LINE_LENGTH = 100_000;
export const MAX_UNPACKED_MIB = 50;
/** In the rectangles that a workbook's sheets span, as every gap in a row is filled in. */
export const MAX_CELLS = 2_500_000;

export function tooLarge(limit: string, remedy: string): Problem {
  return new Problem('too-large', `${limit}. ${remedy}.`);
}

export function tooManyRows(): Problem {
  return tooLarge(
    `A spreadsheet may have at most ${figure(MAX_ROWS)} rows, and none below row ${figure(LAST_ROW)}`,
    'Send it in several files',
  );
}

export function figure(count: number): string {
  return count.toLocaleString('en-US');
}
