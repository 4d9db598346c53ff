import { type Words, capitalised } from './words.js';

/** Something that a game counts for each player, beside her wins and losses. */
export interface Figure {
  /** Its field in the API. A club's own mark is `marks.key`. */
  readonly name: string;
  readonly heading: (words: Words) => string;
  /** What a sum makes of a night without it. By default that night is passed over. */
  readonly ifUnknown?: 'zero' | 'sum-unknown';
  /** A download has it after all other columns, so that programs that go by position keep working. */
  readonly appended?: boolean;
}

/** Something of its own that a club counts, such as a roll of 1-2-3. */
export interface ClubMark {
  readonly key: string;
  readonly name: string;
}

export const MAX_MARKS = 8;

export type MarkFigure = `marks.${string}`;

export function markFigure(key: string): MarkFigure {
  return `marks.${key}`;
}

/** Undefined for a figure that is not a club's own mark. */
export function markKeyOf(figure: string): string | undefined {
  return figure.startsWith('marks.') ? figure.slice('marks.'.length) : undefined;
}

export function figureOfMark({ key, name }: ClubMark): Figure {
  return { name: markFigure(key), heading: () => name, ifUnknown: 'zero', appended: true };
}

/** Of figures with one name, the first. */
export function distinctFigures(figures: readonly Figure[]): Figure[] {
  return figures.filter(({ name }, at) => figures.findIndex((each) => each.name === name) === at);
}

/** The columns of a download: the figures stand between `before` and `after`, or last if `appended`. */
export function columnsOf(
  before: readonly string[],
  figures: readonly Figure[],
  after: readonly string[],
): string[] {
  const names = (last: boolean): string[] =>
    figures.filter(({ appended = false }) => appended === last).map(({ name }) => name);
  return [...before, ...names(false), ...after, ...names(true)];
}

/** Reads a figure from a sheet, a card or a row of standings. Null if it is not known. */
export function figureIn(row: object, figure: string): number | null {
  const key = markKeyOf(figure);
  if (key !== undefined) return (row as { marks?: Record<string, number> }).marks?.[key] ?? 0;
  return (row as Record<string, number | null | undefined>)[figure] ?? null;
}

/** The heading of one of `figures`, or of any other field: "Win rate" for winRate. */
export function headingOf(field: string, figures: readonly Figure[], words: Words): string {
  const spaced = field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const own = figures.find(({ name }) => name === field)?.heading(words);
  return capitalised(own ?? markKeyOf(field) ?? spaced.replace(/^nights/, () => words.night.many));
}
