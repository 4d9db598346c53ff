import { type Fault, Problem } from '../http/problem.js';
import { type Cell, lettersOf, textOf } from './cells.js';

const FAULTS_SHOWN = 20;
const CHARACTERS_QUOTED = 60;

/** A cell, as the person who made the file would find it. */
export interface CellAddress {
  readonly row: number;
  readonly column: number;
  readonly heading: string;
}

/** Why a cell cannot be read. Readers return it, as throwing for each of 20,000 rows is slow. */
export class Unreadable {
  constructor(readonly cause: string) {}
}

/** Gathers what is wrong with a file, so that one round of corrections can mend it all. */
export class Faults {
  private readonly found: { place: CellAddress; cause: string }[] = [];

  constructor(private readonly sheet: string | null) {}

  add(place: CellAddress, cause: string): void {
    this.found.push({ place, cause });
  }

  throwIfAny(): void {
    if (this.found.length === 0) return;
    const errors = this.found
      .sort((a, b) => a.place.row - b.place.row || a.place.column - b.place.column)
      .slice(0, FAULTS_SHOWN)
      .map(({ place, cause }) => faultAt(place, cause));
    const unshown = this.found.length - errors.length;
    const sentences = [
      `Nothing was imported${this.sheet === null ? '' : ` from the sheet ${quoted(this.sheet)}`}.`,
      ...errors.map(({ detail }) => detail),
      ...(unshown > 0 ? [`And ${unshown} more.`] : []),
    ];
    throw new Problem('invalid-request', sentences.join(' '), { errors });
  }
}

function faultAt({ row, column, heading }: CellAddress, cause: string): Fault {
  const letters = lettersOf(column);
  const named = heading === '' ? '' : ` (${shortened(heading)})`;
  return {
    pointer: `/rows/${row}/${letters}`,
    detail: `Row ${row}, column ${letters}${named}: ${cause}`,
  };
}

/** For a fault that belongs to a row and to none of its cells. */
export function invalidRow(row: number, cause: string): Problem {
  const detail = `Row ${row}: ${cause}`;
  return new Problem('invalid-request', detail, { errors: [{ pointer: `/rows/${row}`, detail }] });
}

export function quoted(cell: Cell): string {
  return JSON.stringify(shortened(textOf(cell)));
}

function shortened(text: string): string {
  return text.length > CHARACTERS_QUOTED
    ? `${text.slice(0, CHARACTERS_QUOTED).toWellFormed()}…`
    : text;
}
