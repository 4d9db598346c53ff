import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Die } from './die.js';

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
  return (
    <div class="dice-pad">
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
