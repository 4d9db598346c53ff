import type { ComponentChildren, JSX } from 'preact';
import { figuresUnder } from '../../games/bunko/rules/figures.js';
import { figureIn, headingOf as headingAmong, markKeyOf } from '../../games/figures.js';
import { clubWords } from './words.js';

/** A field of a sheet or a row of standings. A club's own mark is `marks.key`. */
export type Figure = string;
export type Figured = object;

/** What a row has beside its figures. */
const OTHER_FIELDS = ['marks', 'reached', 'wonThird', 'toasts'];

export function isFigure(name: string): boolean {
  return !OTHER_FIELDS.includes(name);
}

/** The club's own marks under these house rules. */
export function markFigures(rules: object): Figure[] {
  return figuresUnder(rules)
    .map(({ name }) => name)
    .filter(markKeyOf);
}

/** Only house rules know the name of a club's own mark. */
export function headingOf(figure: Figure, rules: object = {}): string {
  return figure === 'nightsCounted'
    ? 'Counted'
    : headingAmong(figure, figuresUnder(rules), clubWords());
}

export function show(row: Figured, figure: Figure): string {
  const value = figureIn(row, figure);
  if (value === null) return '–';
  return figure === 'winRate' ? `${Math.round(value * 100)}%` : value.toLocaleString();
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
