import type { ComponentChildren, JSX } from 'preact';
import {
  type ClubMark,
  figureIn,
  figureOfMark,
  headingOf as headingAmong,
  markKeyOf,
} from '../../games/figures.js';
import { USUAL_WORDS } from '../../games/words.js';
import { say } from './words.js';

/** A field of a sheet or a row of standings. A club's own mark is `marks.key`. */
export type Figure = string;
export type Figured = object;

/** What a row has beside its figures. */
const OTHER_FIELDS = ['marks', 'reached', 'wonThird', 'toasts'];

export function isFigure(name: string): boolean {
  return !OTHER_FIELDS.includes(name);
}

function marksOf({
  marks = [],
}: {
  marks?: readonly ClubMark[];
}): ReturnType<typeof figureOfMark>[] {
  return marks.map(figureOfMark);
}

/** The club's own marks under these house rules. */
export function markFigures(rules: object): Figure[] {
  return marksOf(rules).map(({ name }) => name);
}

/** Only house rules know the name of a club's own mark. */
export function headingOf(figure: Figure, rules: object = {}): string {
  if (figure === 'nightsCounted') return 'Counted';
  const heading = headingAmong(figure, marksOf(rules), USUAL_WORDS);
  return markKeyOf(figure) === undefined ? say(heading) : heading;
}

export function show(row: Figured, figure: Figure): string {
  const value = figureIn(row, figure);
  if (value === null) return '–';
  return figure === 'winRate' ? `${Math.round(value * 100)}%` : value.toLocaleString();
}

/** A club that keeps points alone is shown its points, and no columns of zeros. */
export function keptAmong(rows: readonly Figured[], figures: readonly Figure[]): Figure[] {
  const isKept = (figure: Figure): boolean => rows.some((row) => figureIn(row, figure));
  const distinct = (list: readonly Figure[]): Figure[] => [...new Set(list)];
  if (isKept('wins') || isKept('losses')) return distinct(figures);
  return distinct([...figures, 'points']).filter(isKept);
}

interface Props<Row> {
  readonly label: string;
  /** The heading over the rows' own. */
  readonly of: string;
  readonly figures: readonly Figure[];
  /** The house rules, if a figure may be one of their marks. */
  readonly rules?: object;
  readonly rows: readonly Row[];
  readonly keyOf: (row: Row) => string;
  readonly head: (row: Row) => ComponentChildren;
}

/** Rows of counts. A narrow screen shows only the first two. */
export function Figures<Row extends Figured>(props: Props<Row>): JSX.Element {
  const { label, of, figures, rules, rows, keyOf, head } = props;
  return (
    <table class="figures" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{of}</th>
          {figures.map((figure) => (
            <th key={figure} scope="col">
              {headingOf(figure, rules)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            <th scope="row">{head(row)}</th>
            {figures.map((figure) => (
              <td key={figure}>{show(row, figure)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
