import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Models, Outcome, Thrown } from '../../../../client/index.js';
import { DicePad, Die } from '../../../ui/dice.js';
import { IGNORED_TAP } from '../../../ui/double-taps.js';
import { usePassingWords } from '../../../ui/passing-words.js';
import { outcomeWord } from '../words.js';

interface Props {
  readonly scoring: Models['Scoring'];
  readonly target: number;
  readonly byDice: boolean;
  readonly onRoll: (thrown: Thrown) => void;
}

/** How many of the target a button shows. */
const PICTURED: Partial<Record<Outcome, number>> = { one: 1, two: 2, bunko: 3 };

export function Keypad({ scoring, target, byDice, onRoll }: Props): JSX.Element {
  const enter = (outcome: Outcome) => () => {
    onRoll({ outcome });
  };
  const enterDice = (dice: number[]): void => {
    onRoll({ dice });
  };
  const keypad = useRef<HTMLDivElement>(null);
  const [slip, tellSlip] = usePassingWords();
  useEffect(() => {
    const listening = new AbortController();
    const tell = (): void => {
      tellSlip('A double tap counts once. If it was two rolls, tap again.');
    };
    keypad.current?.addEventListener(IGNORED_TAP, tell, listening);
    return () => {
      listening.abort();
    };
  }, [byDice]);
  if (byDice) return <DicePad count={3} onThrow={enterDice} />;

  return (
    <div ref={keypad} class="keypad" role="group" aria-label="What was rolled">
      {scoring.outcomes.map(({ outcome, points, wipesOut }) => (
        <button
          key={outcome}
          class={outcome}
          data-repeats={outcome === 'miss' || undefined}
          onClick={enter(outcome)}
        >
          <b>{outcomeWord(outcome)}</b>{' '}
          <span>
            {Array.from({ length: PICTURED[outcome] ?? 0 }, (_, index) => (
              <Die key={index} face={target} />
            ))}
            {points > 0 ? `+${points}` : wipesOut ? 'back to 0' : 'no points'}
          </span>
        </button>
      ))}
      <p class={slip ? 'notice afloat slip-notice' : 'unseen'} role="status">
        {slip}
      </p>
    </div>
  );
}
