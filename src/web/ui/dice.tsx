import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Places on a three by three grid, counted from 0. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Without a label it is decoration, for use beside words that say the same. */
export function Die({ face, label }: { face: number; label?: string }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <rect width="24" height="24" rx="5" />
      {PIPS[face - 1]?.map((place) => (
        <circle
          key={place}
          cx={6 + 6 * (place % 3)}
          cy={6 + 6 * Math.floor(place / 3)}
          r={face === 1 ? 3.4 : 2.3}
        />
      ))}
    </svg>
  );
}

const FACES = [1, 2, 3, 4, 5, 6];

interface Props {
  readonly count: number;
  readonly onThrow: (dice: number[]) => void;
}

/** A tap for each die. The last one enters the throw. */
export function DicePad({ count, onThrow }: Props): JSX.Element {
  const [dice, setDice] = useState<number[]>([]);
  const add = (face: number) => () => {
    const thrown = [...dice, face];
    setDice(thrown.length < count ? thrown : []);
    if (thrown.length === count) onThrow(thrown);
  };
  const clear = (): void => {
    setDice([]);
  };
  // Two quick taps on one face are two dice, but a double tap on the last die must not begin a throw.
  return (
    <div class="dice-pad" data-repeats={dice.length > 0 || undefined}>
      <div class="so-far">
        <span role="status">
          Tap die {dice.length + 1} of {count}
        </span>
        {dice.map((face, index) => (
          <Die key={index} face={face} label={String(face)} />
        ))}
        {dice.length > 0 && <button onClick={clear}>Clear</button>}
      </div>
      {FACES.map((face) => (
        <button key={face} onClick={add(face)}>
          <Die face={face} label={`Die showing ${face}`} />
        </button>
      ))}
    </div>
  );
}
