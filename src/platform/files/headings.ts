import { type Cell, type GridRow, textOf } from './cells.js';
import { HEADING_ROWS } from './limits.js';

/** The columns that an import reads. */
export interface Layout<Field extends string> {
  /**
   * What each field may be headed, best first, with equally good headings joined by commas.
   * So a Phone column is taken before a Mobile one, while Wins beside W is ambiguous.
   */
  readonly headings: Readonly<Record<Field, readonly string[]>>;
  /** A file needs one field from each of these lists. */
  readonly needs: readonly (readonly Field[])[];
  readonly example: string;
}

export interface Header<Field extends string> {
  readonly row: GridRow;
  /** More than one column for a field is a fault. */
  readonly columns: ReadonlyMap<Field, readonly number[]>;
}

const LONGEST_HEADING = 60;

/** "E-mail Address:", "# of Wins" and "Wins (W)" are spelt as emailaddress, wins and wins. */
function spelling(heading: Cell): string {
  const text = textOf(heading);
  if (text.length > LONGEST_HEADING) return '';
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\((?:[wlb]|s|#|count|optional|required|y\/n|yes\/no|[dmy/.-]{5,})\)/g, '')
    .replace(/^(?:#|no\.?|number) of |^total /, '')
    .replace(/[^\p{L}\p{N}%]/gu, '')
    .replaceAll('bunc', 'bunk');
}

/** The row near the top with the most known headings, if any has one. */
export function findHeader<Field extends string>(
  rows: readonly GridRow[],
  layout: Layout<Field>,
): Header<Field> | undefined {
  const known = knownHeadings(layout);
  let best: Header<Field> | undefined;
  for (const [index, row] of rows.slice(0, HEADING_ROWS).entries()) {
    const columns = columnsIn(row, known);
    // A title such as "Players" can pass for a heading, until the real one follows it.
    const follows = best !== undefined && best.row === rows[index - 1];
    const toBeat = (best?.columns.size ?? 0) - (follows ? 1 : 0);
    if (columns.size > toBeat) best = { row, columns };
  }
  return best;
}

/** The first of each list of fields that the header has none of. */
export function missingFrom<Field extends string>(
  { columns }: Header<Field>,
  { needs }: Layout<Field>,
): Field[] {
  return needs.flatMap((fields) =>
    fields.some((field) => columns.has(field)) ? [] : fields.slice(0, 1),
  );
}

type Known<Field> = Map<string, { field: Field; rank: number }>;

function knownHeadings<Field extends string>({ headings }: Layout<Field>): Known<Field> {
  const fields = Object.entries(headings) as [Field, readonly string[]][];
  return new Map(
    fields.flatMap(([field, ranks]) =>
      ranks.flatMap((equals, rank) =>
        equals.split(',').map((heading) => [spelling(heading), { field, rank }] as const),
      ),
    ),
  );
}

function columnsIn<Field>({ cells }: GridRow, known: Known<Field>): Map<Field, number[]> {
  const found = new Map<Field, { rank: number; columns: number[] }>();
  cells.forEach((cell, column) => {
    const heading = cell ? known.get(spelling(cell)) : undefined;
    if (!heading) return;
    const rival = found.get(heading.field);
    if (rival?.rank === heading.rank) rival.columns.push(column);
    else if (!rival || heading.rank < rival.rank)
      found.set(heading.field, { rank: heading.rank, columns: [column] });
  });
  return new Map([...found].map(([field, { columns }]) => [field, columns]));
}
