import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Models } from '../../../../client/index.js';
import { Glasses, type Offer } from '../glasses.js';
import { squareName } from '../match-words.js';

type Step = Models['GlassStep'];

interface Props {
  readonly rows: readonly number[];
  readonly legalMoves: Models['Match']['legalMoves'];
  readonly onMove: (steps: Step[]) => void;
}

/** A move in four presses: a glass and its square, twice. It offers only the server's legal moves. */
export function Moving({ rows, legalMoves, onMove }: Props): JSX.Element {
  const [first, setFirst] = useState<Step | null>(null);
  const [held, setHeld] = useState<number | null>(null);
  const board = useRef<HTMLDivElement>(null);
  // The square that was pressed is a button no longer, and a keyboard would lose its place.
  useEffect(() => {
    if (document.activeElement === document.body) board.current?.querySelector('button')?.focus();
  }, [first]);

  const shown = first ? rows.with(first.column, first.to) : rows;
  const steps = stepsAfter(legalMoves, first);
  const put = (step: Step | null) => () => {
    setHeld(null);
    if (first && step) onMove([first, step]);
    else setFirst(step);
  };
  const glasses = shown.flatMap((row, column): Offer[] => {
    if (!steps.some((step) => step.column === column)) return [];
    const take = (): void => {
      setHeld(held === column ? null : column);
    };
    return [
      { column, row, label: `Glass on ${squareName(column, row)}`, held: held === column, take },
    ];
  });
  const squares = steps
    .filter(({ column }) => column === held)
    .map(({ column, to }) => ({
      column,
      row: to,
      label: `Move it to ${squareName(column, to)}`,
      take: put({ column, to }),
    }));

  return (
    <div class="moving" ref={board}>
      <Glasses rows={shown} offers={[...glasses, ...squares]} />
      <p class="spread">
        <span role="status">
          {held === null ? `Tap the ${first ? 'second' : 'first'} glass` : 'Tap where it goes'}
        </span>
        <button disabled={!first} onClick={put(null)}>
          Put it back
        </button>
      </p>
    </div>
  );
}

function stepsAfter(moves: Props['legalMoves'], first: Step | null): Step[] {
  if (!first) return moves.flat();
  const isFirst = ({ column, to }: Step): boolean => column === first.column && to === first.to;
  return moves
    .filter((move) => move.some(isFirst))
    .flatMap((move) => move.filter((step) => !isFirst(step)));
}
