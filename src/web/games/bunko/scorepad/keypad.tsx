import type { JSX } from 'preact';
import type { Models, Outcome, Thrown } from '../../../../client/index.js';
import { DicePad, Die } from '../../../ui/dice.js';
import { OUTCOME_WORDS } from '../words.js';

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
  if (byDice) return <DicePad count={3} onThrow={enterDice} />;

  return (
    <div class="keypad" role="group" aria-label="What was rolled">
      {scoring.outcomes.map(({ outcome, points, wipesOut }) => (
        <button key={outcome} class={outcome} onClick={enter(outcome)}>
          <b>{OUTCOME_WORDS[outcome]}</b>{' '}
          <span>
            {Array.from({ length: PICTURED[outcome] ?? 0 }, (_, index) => (
              <Die key={index} face={target} />
            ))}
            {points > 0 ? `+${points}` : wipesOut ? 'back to 0' : 'no points'}
          </span>
        </button>
      ))}
    </div>
  );
}
