import type { JSX } from 'preact';
import { columnName, squareName } from './match-words.js';

/** Something that a press on a square does. */
export interface Offer {
  readonly column: number;
  readonly row: number;
  readonly label: string;
  readonly held?: boolean;
  readonly take: () => void;
}

interface Props {
  /** Null until the glasses are set out. */
  readonly rows: readonly number[] | null;
  readonly line?: readonly number[];
  readonly offers?: readonly Offer[];
}

const PLACES = [0, 1, 2, 3, 4, 5, 6];

/** The board, with a's base line at the bottom. Only squares with an offer can be pressed. */
export function Glasses({ rows, line = [], offers = [] }: Props): JSX.Element {
  const glasses = rows?.map((row, column) => squareName(column, row)).join(', ');
  const square = (row: number, column: number): JSX.Element => {
    const offer = offers.find((each) => each.column === column && each.row === row);
    const glass = rows?.[column] === row && <Glass inLine={line.includes(column)} />;
    return (
      <div
        key={squareName(column, row)}
        class={`square row-${row}`}
        data-column={columnName(column)}
      >
        {offer ? (
          <button aria-label={offer.label} aria-pressed={offer.held} onClick={offer.take}>
            {glass}
          </button>
        ) : (
          glass
        )}
      </div>
    );
  };
  return (
    <div
      class="glasses"
      role={offers.length > 0 ? 'group' : 'img'}
      aria-label={glasses ? `Glasses on ${glasses}` : 'An empty board'}
    >
      {PLACES.toReversed().flatMap((row) => PLACES.map((column) => square(row, column)))}
    </div>
  );
}

function Glass({ inLine }: { inLine: boolean }): JSX.Element {
  return (
    <svg class={`glass ${inLine ? 'in-line' : ''}`} viewBox="0 0 24 24" aria-hidden="true">
      <path class="cup" d="M5 3h14l-2 18H7Z" />
      <path class="drink" d="M6.6 9h10.8l-1.3 11H7.9Z" />
    </svg>
  );
}
