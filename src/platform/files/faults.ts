import { Problem } from '../http/problem.js';
import { type Cell, lettersOf, textOf } from './cells.js';

const FAULTS_SHOWN = 20;
const CHARACTERS_QUOTED = 60;

/** A cell, as the person who made the file would find it. */
export interface CellAddress {
  /** Null if only one is read. */
  readonly sheet: string | null;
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

  add(place: CellAddress, cause: string): void {
    this.found.push({ place, cause });
  }

  /** `sheet` is the one that all of them are on, if there is one. */
  problem(sheet: string | null): Problem | undefined {
    if (this.found.length === 0) return undefined;
    const sheets = [...new Set(this.found.map(({ place }) => place.sheet))];
    const errors = this.found
      .sort(
        ({ place: a }, { place: b }) =>
          sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.row - b.row || a.column - b.column,
      )
      .slice(0, FAULTS_SHOWN)
      .map(({ place, cause }) => ({
        pointer: `/rows/${place.row}/${lettersOf(place.column)}`,
        detail: `${describe(place)}: ${cause}`,
      }));
    const unshown = this.found.length - errors.length;
    const sentences = [
      `Nothing was imported${sheet === null ? '' : ` from the sheet ${quoted(sheet)}`}.`,
      ...errors.map(({ detail }) => detail),
      ...(unshown > 0 ? [`And ${unshown} more.`] : []),
    ];
    return new Problem('invalid-request', sentences.join(' '), { errors });
  }
}

export function describe({ sheet, row, column, heading }: CellAddress): string {
  const named = heading === '' ? '' : ` (${shortened(heading)})`;
  return `Row ${row}, column ${lettersOf(column)}${named}${sheet === null ? '' : ` of ${quoted(sheet)}`}`;
}

/** For a fault that belongs to a row and to none of its cells. */
export function invalidRow(row: number, cause: string): Problem {
  const detail = `Row ${row}: ${cause}`;
  return new Problem('invalid-request', detail, { errors: [{ pointer: `/rows/${row}`, detail }] });
}

export function quoted(cell: Cell): string {
  return JSON.stringify(shortened(textOf(cell)));
}

export function shortened(text: string): string {
  return text.length > CHARACTERS_QUOTED
    ? `${text.slice(0, CHARACTERS_QUOTED).toWellFormed()}…`
    : text;
}
