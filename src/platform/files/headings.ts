import { type Cell, type GridRow, isBlank, textOf } from './cells.js';
import { HEADING_ROWS } from './limits.js';

/** The columns that an import reads. It is plain data, as it is sent to the thread that reads files. */
export interface Layout<Field extends string> {
  /**
   * What each field may be headed, best first, with equally good headings joined by commas.
   * So Points is taken before Score, while Wins beside W is ambiguous. A pattern is tried on the
   * heading in lower case, with only its letters and digits.
   */
  readonly headings: Readonly<Record<Field, readonly (string | RegExp)[]>>;
  /** A club's own heading for a field. It is among the best, and no other field can have it. */
  readonly ownHeadings?: readonly (readonly [Field, string])[];
  /** For a field that no heading names: a column is taken if its heading and most of its cells fit. */
  readonly guesses?: readonly { field: Field; heading: RegExp; cells: RegExp }[];
  /** Of these fields every column is read, best first. */
  readonly several?: readonly Field[];
  /** These may come again and again, in groups of columns that each have a `label`. */
  readonly grouped?: { readonly fields: readonly Field[]; readonly label: RegExp };
  /** Headings of columns that say nothing of use, tried like a pattern above. Any other that is not read gets a warning. */
  readonly useless: RegExp;
  /** A file needs one field from each of these lists. */
  readonly needs: readonly (readonly Field[])[];
  readonly example: string;
}

/** A column whose heading names a field. */
export interface Heading<Field extends string> {
  readonly column: number;
  readonly field: Field;
  /** Lower is better. */
  readonly rank: number;
  /** What else the heading says: "Jan 12" in "Jan 12 Wins". */
  readonly label?: string;
}

export interface HeadingRow<Field extends string> {
  readonly row: GridRow;
  readonly headings: readonly Heading<Field>[];
}

/** "Total Points" beside "Score" is a running total, so such a heading comes after all others. */
export const RANK_OF_TOTALS = 100;
const LONGEST_HEADING = 80;
const QUESTION = /^(?:\d+[.)] )?(?:what is |what['’]s |please (?:enter|give|provide) )?your /;

/** "E-mail Address:", "# of Wins" and "What is your name?" are spelt emailaddress, wins and name. */
function spelling(heading: string): string {
  return heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/\((?:[wlb]|s|#|count|optional|required|y\/n|yes\/no|[dmy/.-]{5,})\)/g, '')
    .replace(QUESTION, '')
    .replace(/^(home|work|) ?#$/, '$1 number')
    .replace(/^how many /, '')
    .replace(/^(?:#|no\.?|number) of /, '')
    .replace(/[^\p{L}\p{N}%]/gu, '')
    .replaceAll('bunc', 'bunk');
}

/** Knows a layout's headings, and finds the rows that are made of them. */
export class HeadingFinder<Field extends string> {
  private readonly words = new Map<string, { field: Field; rank: number }>();
  private readonly patterns: { field: Field; rank: number; pattern: RegExp }[] = [];

  constructor(readonly layout: Layout<Field>) {
    for (const field of Object.keys(layout.headings) as Field[]) {
      layout.headings[field].forEach((equals, rank) => {
        if (typeof equals !== 'string') this.patterns.push({ field, rank, pattern: equals });
        else for (const word of equals.split(',')) this.words.set(spelling(word), { field, rank });
      });
    }
    for (const [field, heading] of layout.ownHeadings ?? [])
      this.words.set(spelling(heading.replace(/^total\s/i, '')), { field, rank: 0 });
  }

  /** The row near the top that names the most fields, if any names one. */
  first(rows: readonly GridRow[]): HeadingRow<Field> | undefined {
    let best: HeadingRow<Field> | undefined;
    for (const [index, row] of rows.slice(0, HEADING_ROWS).entries()) {
      if (hasEmail(row)) continue;
      const found = this.in(row, rows[index - 1]);
      if (found.headings.length > 0 && (!best || this.beats(found, best))) best = found;
    }
    return best;
  }

  /** Over groups of columns, the heading of a column outside them may stand a row higher. */
  in(row: GridRow, above?: GridRow): HeadingRow<Field> {
    const grouped = this.layout.grouped?.fields ?? [];
    const own = row.cells.flatMap((cell, column) => this.heading(cell, column) ?? []);
    if (!above || !own.some(({ field }) => grouped.includes(field))) return { row, headings: own };
    const inherited = this.in(above).headings.filter(
      ({ column, field }) => isBlank(row.cells[column]) && !grouped.includes(field),
    );
    return { row, headings: [...inherited, ...own] };
  }

  /** The first of each list of needed fields that the headings have none of. */
  missingFrom(headings: readonly Heading<Field>[]): Field[] {
    return this.layout.needs.flatMap((fields) =>
      headings.some(({ field }) => fields.includes(field)) ? [] : fields.slice(0, 1),
    );
  }

  isUseless(heading: Cell | undefined): boolean {
    return this.layout.useless.test(spelling(textOf(heading).slice(0, LONGEST_HEADING)));
  }

  /** A row of data can hold words that are also headings, such as Member, Sub and Active. */
  isDataUnder({ row, headings }: HeadingRow<Field>, earlier: HeadingRow<Field>): boolean {
    const key = this.keyOf(earlier.headings);
    return (
      key !== undefined &&
      widthOf(row) <= widthOf(earlier.row) &&
      !isBlank(row.cells[key.column]) &&
      !headings.some(({ column }) => column === key.column) &&
      (this.keyOf(headings)?.rank ?? Infinity) > 0
    );
  }

  private beats(later: HeadingRow<Field>, earlier: HeadingRow<Field>): boolean {
    const isComplete = ({ headings }: HeadingRow<Field>): boolean =>
      this.missingFrom(headings).length === 0;
    if (isComplete(earlier) && (!isComplete(later) || this.isDataUnder(later, earlier)))
      return false;
    const lead = fieldCount(later.headings) - fieldCount(earlier.headings);
    if (lead !== 0) return lead > 0;
    // A title such as "Players" can pass for a heading, until a better one follows it.
    const [rank = Infinity, toBeat = Infinity] = [later, earlier].map(
      ({ headings }) => this.keyOf(headings)?.rank,
    );
    const isTitle = widthOf(earlier.row) === 1 && later.row.number <= earlier.row.number + 2;
    const isWider = widthOf(later.row) > 1;
    return isTitle && (rank < toBeat || (isWider && (rank === toBeat || toBeat > 0)));
  }

  /** The best heading of those that say whom or what a row is about. */
  private keyOf(headings: readonly Heading<Field>[]): Heading<Field> | undefined {
    const [keys = []] = this.layout.needs;
    return headings.filter(({ field }) => keys.includes(field)).sort((a, b) => a.rank - b.rank)[0];
  }

  private heading(cell: Cell, column: number): Heading<Field> | undefined {
    if (typeof cell !== 'string' || cell === '' || cell.length > LONGEST_HEADING) return undefined;
    const text = textOf(cell);
    const known = this.known(text);
    if (known) return { column, ...known };

    const { fields = [], label: pattern } = this.layout.grouped ?? {};
    const label = pattern?.exec(text)?.[0];
    const rest = label === undefined ? undefined : this.known(text.replace(label, '').trim());
    return rest && fields.includes(rest.field) ? { column, ...rest, label } : undefined;
  }

  private known(text: string): { field: Field; rank: number } | undefined {
    const spelt = spelling(text.replace(/^total\s/i, ''));
    const found = this.words.get(spelt) ?? this.patterns.find(({ pattern }) => pattern.test(spelt));
    const penalty = /^total\s/i.test(text) ? RANK_OF_TOTALS : 0;
    return found && { field: found.field, rank: found.rank + penalty };
  }
}

export function fieldCount(headings: readonly Heading<string>[]): number {
  return new Set(headings.map(({ field }) => field)).size;
}

export function widthOf({ cells }: GridRow): number {
  return cells.filter((cell) => !isBlank(cell)).length;
}

/** No row of headings has one. */
export function hasEmail({ cells }: GridRow): boolean {
  return cells.some(
    (cell) => typeof cell === 'string' && /^[^\s@]{1,64}@[\w-]{1,63}\.\S+$/.test(cell),
  );
}
