import type { ComponentChildren, JSX } from 'preact';

const HEADINGS = {
  wins: 'Wins',
  losses: 'Losses',
  winRate: 'Win rate',
  bunkos: 'Bunkos',
  bunkettes: 'Bunkettes',
  points: 'Points',
  skunks: 'Skunks',
  lines: 'Lines',
  rounds: 'Rounds',
  matches: 'Matches',
  nights: 'Nights',
  nightsCounted: 'Counted',
};

export type Figure = keyof typeof HEADINGS;
export type Figured = Partial<Record<Figure, number | null>>;

export function isFigure(name: string): name is Figure {
  return name in HEADINGS;
}

export function headingOf(figure: Figure): string {
  return HEADINGS[figure];
}

export function show(row: Figured, figure: Figure): string {
  const value = row[figure];
  if (value === null || value === undefined) return '–';
  return figure === 'winRate' ? `${Math.round(value * 100)}%` : value.toLocaleString();
}

interface Props<Row> {
  readonly label: string;
  /** The heading over the rows' own. */
  readonly of: string;
  readonly figures: readonly Figure[];
  readonly rows: readonly Row[];
  readonly keyOf: (row: Row) => string;
  readonly head: (row: Row) => ComponentChildren;
}

/** Rows of counts. A narrow screen shows only the first two. */
export function Figures<Row extends Figured>(props: Props<Row>): JSX.Element {
  const { label, of, figures, rows, keyOf, head } = props;
  return (
    <table class="figures" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{of}</th>
          {figures.map((figure) => (
            <th key={figure} scope="col">
              {HEADINGS[figure]}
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
