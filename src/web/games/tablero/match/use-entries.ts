import { useLayoutEffect, useState } from 'preact/hooks';
import type { Entry, Models } from '../../../../client/index.js';
import { useSender } from '../../../ui/outbox.js';
import type { Deed } from './controls.js';

type Match = Models['Match'];

export interface MatchEntries {
  /** This match's that are on their way. */
  readonly waiting: readonly Entry[];
  /** Those of the latest answer. */
  readonly warnings?: Match['warnings'];
  readonly act: (label: string, deed: Deed) => void;
  readonly undo: () => void;
}

/**
 * An entry is numbered to follow what she saw, or her own last entry, so the server refuses it if
 * another device came between.
 */
export function useEntries(match: Match, onAnswer: (answer: Match) => void): MatchEntries {
  const { outbox } = useSender();
  const [warnings, setWarnings] = useState<Match['warnings']>();
  const subject = match.id;
  useLayoutEffect(
    () =>
      outbox.onAnswer((entry, answer) => {
        if (entry.subject !== subject) return;
        onAnswer(answer as Match);
        setWarnings((answer as Match).warnings);
      }),
    [subject],
  );

  const waiting = outbox.entries.filter((entry) => entry.subject === subject && !entry.hold);
  const numbers = waiting.flatMap((entry) =>
    entry.operation === 'takeAction' && entry.body ? entry.body.number : [],
  );
  const act = (label: string, deed: Deed): void => {
    // The same dice may well be thrown twice. Any other repeat is impatience with a slow link.
    if (!deed.dice && waiting.some((entry) => entry.label === label)) return;
    const number = Math.max(match.nextAction, ...numbers.map((each) => each + 1));
    const parameters = { match: match.id };
    outbox.add({ label, subject, operation: 'takeAction', parameters, body: { number, ...deed } });
  };
  const undo = (): void => {
    const number = numbers.at(-1) ?? match.lastAction;
    if (number === null) return;
    const parameters = { match: match.id, number };
    outbox.add({ label: 'the undo', subject, operation: 'undoAction', parameters });
  };
  return { waiting, warnings, act, undo };
}
