import { type Cell, type GridRow, isBlank, textOf } from './cells.js';
import { type Heading, type HeadingRow, type Layout, RANK_OF_TOTALS } from './headings.js';

/** The caller's word on one column. A null field is not read. */
export interface ColumnChoice<Field extends string> {
  readonly column: number;
  readonly field: Field | null;
}

/** A cell above or within the headings, which may say what the figures below it belong to. */
export interface Label {
  readonly row: number;
  readonly column: number;
  readonly cell: Cell;
}

/** One set of columns that gives one record for each row. */
export interface ColumnSet<Field extends string> {
  /** More than one column for a field is a fault, unless the layout takes several. */
  readonly columns: ReadonlyMap<Field, readonly number[]>;
  /** Nearest first. */
  readonly labels: readonly Label[];
  /** It is one of several that stand side by side. */
  readonly isGroup: boolean;
}

const CHOSEN = -1;
const GUESSED = 50;
const LABEL_ROWS = 3;
/** Microsoft Forms fills its own Email column with this, where nobody had to sign in. */
const NO_ANSWER = 'anonymous';

/** The headings as the caller corrected them, and with the columns that their cells give away. */
export function completed<Field extends string>(
  { row, headings }: HeadingRow<Field>,
  data: readonly GridRow[],
  layout: Layout<Field>,
  choices: readonly ColumnChoice<Field>[],
): Heading<Field>[] {
  const chosen = new Map(choices.map(({ column, field }) => [column, field]));
  const all = [
    ...[...chosen].flatMap(([column, field]) => {
      // Among labelled groups, it belongs to the one that its heading names, or else to the one before it.
      const before = headings.findLast((heading) => heading.column <= column)?.label;
      const named = layout.grouped?.label.exec(textOf(row.cells[column]))?.[0];
      const label = named ?? before;
      return field === null ? [] : { column, field, rank: CHOSEN, label };
    }),
    ...headings.filter(({ column }) => !chosen.has(column)),
  ];
  const taken = new Set([...chosen.keys(), ...all.map(({ column }) => column)]);
  for (const { field, heading, cells } of layout.guesses ?? []) {
    if (all.some((each) => each.field === field && hasAnswers(data, each.column))) continue;
    const column = row.cells.findIndex((cell, at) => {
      if (taken.has(at) || !heading.test(textOf(cell).slice(0, 200))) return false;
      const answers = answersIn(data, at);
      return answers.filter((text) => cells.test(text.slice(0, 300))).length > answers.length / 2;
    });
    if (column < 0) continue;
    all.push({ column, field, rank: GUESSED });
    taken.add(column);
  }
  return all;
}

/** One set for an ordinary table, and one for each group where the same headings come again. */
export function columnSetsOf<Field extends string>(
  { row, headings }: HeadingRow<Field>,
  above: readonly GridRow[],
  data: readonly GridRow[],
  layout: Layout<Field>,
): ColumnSet<Field>[] {
  const labelsIn = (rows: readonly GridRow[], from = 0, to?: number): Label[] =>
    rows
      .toReversed()
      .flatMap(({ number, cells }) =>
        cells
          .slice(from, to)
          .flatMap((cell, at) => (isBlank(cell) ? [] : { row: number, column: from + at, cell })),
      );
  const groups = groupsIn(headings, layout);
  if (groups.length === 0) {
    const plain = headings.filter(({ label, rank }) => label === undefined || rank === CHOSEN);
    return [{ columns: bestOf(plain, data, layout), labels: labelsIn(above), isGroup: false }];
  }

  // A figure outside the groups is no one group's, and must not be given to each of them.
  const shared = bestOf(
    headings.filter(({ field }) => !layout.grouped?.fields.includes(field)),
    data,
    layout,
  );
  let from = 0;
  return groups.map((group) => {
    const [{ column, label }] = group;
    const to = (group.at(-1)?.column ?? column) + 1;
    const near = above.slice(-LABEL_ROWS);
    const labels = [...labelsIn(near, column, to), ...labelsIn(near, from, column)];
    from = to;
    return {
      columns: new Map([...shared, ...bestOf(group, data, layout)]),
      labels: label === undefined ? labels : [{ row: row.number, column, cell: label }],
      isGroup: true,
    };
  });
}

type Group<Field extends string> = [Heading<Field>, ...Heading<Field>[]];

function groupsIn<Field extends string>(
  headings: readonly Heading<Field>[],
  { grouped }: Layout<Field>,
): Group<Field>[] {
  const candidates = headings
    .filter(({ field, rank }) => grouped?.fields.includes(field) && rank < RANK_OF_TOTALS)
    .sort((a, b) => a.column - b.column);
  const labelled = candidates.filter(({ label }) => label !== undefined);
  // Beside "Jan 12 Wins" and "Feb 9 Wins", a plain "Wins" is their sum.
  const hasLabels = labelled.length > 1;
  const repeated = new Set(
    candidates
      .filter((each, at) => at > candidates.findIndex(({ field }) => field === each.field))
      .map(({ field }) => field),
  );
  if (!hasLabels && repeated.size < 3) return [];

  const groups = new Map<string, Group<Field>>();
  const seen = new Map<Field, number>();
  for (const heading of hasLabels ? labelled : candidates) {
    if (!hasLabels && !repeated.has(heading.field) && heading.column < firstOf(repeated)) continue;
    if (seen.get(heading.field) === groups.size) seen.set(heading.field, groups.size + 1);
    else seen.set(heading.field, Math.max(groups.size, 1));
    const key = hasLabels ? (heading.label ?? '') : String(seen.get(heading.field));
    groups.set(key, [...(groups.get(key) ?? []), heading]);
  }
  return [...groups.values()];

  function firstOf(fields: Set<Field>): number {
    return candidates.find(({ field }) => fields.has(field))?.column ?? 0;
  }
}

/** A form's own Name column is empty where the form asks for the name itself, so empty ones yield. */
function bestOf<Field extends string>(
  headings: readonly Heading<Field>[],
  data: readonly GridRow[],
  { several = [] }: Layout<Field>,
): Map<Field, number[]> {
  const fields = [...new Set(headings.map(({ field }) => field))];
  return new Map(
    fields.map((field) => {
      const all = headings.filter((each) => each.field === field).sort((a, b) => a.rank - b.rank);
      const used = all.filter(({ column, rank }) => rank === CHOSEN || hasAnswers(data, column));
      const rivals = used.length > 0 ? used : all;
      const best = rivals.filter(({ rank }) => several.includes(field) || rank === rivals[0]?.rank);
      return [field, best.map(({ column }) => column)];
    }),
  );
}

function isAnswer(text: string): boolean {
  return text !== '' && text !== NO_ANSWER;
}

function hasAnswers(data: readonly GridRow[], column: number): boolean {
  return data.some(({ cells }) => isAnswer(textOf(cells[column])));
}

function answersIn(data: readonly GridRow[], column: number): string[] {
  return data.map(({ cells }) => textOf(cells[column])).filter(isAnswer);
}
