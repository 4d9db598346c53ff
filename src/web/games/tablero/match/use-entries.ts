import { useRef } from 'preact/hooks';
import { Unanswered, type Models } from '../../../../client/index.js';
import { type Queue, useQueue } from '../../../ui/actions.js';

type Match = Models['Match'];

/** `on` is the match as the entry finds it, which gives its number. */
type Write = (id: string, on: Match) => Promise<Match>;

export interface MatchEntries {
  readonly queue: Queue;
  /** The labels of those that are on their way. */
  readonly waiting: readonly string[];
  readonly enter: (label: string, write: Write) => void;
}

/**
 * Sends what is entered at a board in order, however slow the link. An entry follows on from what
 * she saw, or from her own last entry, so the server refuses it if another device came between.
 */
export function useEntries(match: Match, onAnswer: (answer: Match) => void): MatchEntries {
  const queue = useQueue();
  const waiting = queue.entries.filter(({ error }) => !error).map(({ label }) => label);
  const shown = useRef(match);
  shown.current = match;
  const last = useRef<{ answer?: Match }>({});

  const enter = (label: string, write: Write): void => {
    const before = waiting.length > 0 ? last.current : { answer: match };
    const entry: typeof before = {};
    last.current = entry;
    let on: Match | undefined;
    let refused = false;
    const send = async (id: string): Promise<Match> => {
      try {
        on ??= refused ? shown.current : before.answer;
        if (!on) throw new Error('The entry before it was not saved.');
        return (entry.answer = await write(id, on));
      } catch (error) {
        // If she tries a refused entry again, she means it for the board that she sees then.
        if (!(error instanceof Unanswered)) [on, refused] = [undefined, true];
        throw error;
      }
    };
    queue.add(label, send, onAnswer);
  };
  return { queue, waiting, enter };
}
