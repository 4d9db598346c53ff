import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Client, Models } from '../../../../client/index.js';
import { QueueStatus } from '../../../ui/actions.js';
import { type Warning, Warnings } from '../../../ui/errors.js';
import { ask } from '../../../ui/questions.js';
import { listed } from '../../../ui/words.js';
import { Glasses } from '../glasses.js';
import { MatchCard } from '../match-card.js';
import { playerOn } from '../match-words.js';
import { type Deed, EndMatch, Toasting, Turn } from './controls.js';
import { Moving } from './moving.js';
import { useEntries } from './use-entries.js';

type Match = Models['Match'];

interface Props {
  readonly client: Client;
  readonly match: Match;
  readonly connected: boolean;
  readonly onAnswer: (answer: Match) => void;
  /** The later matches that follow from this one's result, in words. */
  readonly later?: readonly string[];
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

const MOVE = 'the move';
const UNDO = 'the undo';

export function PlayMatch(props: Props): JSX.Element {
  const { client, match, connected, onAnswer, later = [], children } = props;
  const [warnings, setWarnings] = useState<Warning[]>();
  const [moved, setMoved] = useState<readonly number[] | null>(null);
  const { queue, waiting, enter } = useEntries(match, (answer) => {
    onAnswer(answer);
    setWarnings(answer.warnings);
  });
  const screen = useRef<HTMLDivElement>(null);
  // The board and the dice fit a screen together, but not under the desk's menus as well.
  useEffect(() => screen.current?.scrollIntoView(), []);

  const at = { match: match.id };
  const act = (label: string, deed: Deed): void => {
    // The same dice may well be thrown twice. Any other repeat is impatience with a slow link.
    if (!deed.dice && waiting.includes(label)) return;
    enter(label, (id, on) => client.takeAction(at, { id, number: on.nextAction, ...deed }));
  };
  const undo = async (): Promise<void> => {
    if (waiting.includes(UNDO) || (match.winner && !(await askToReopen(match, later)))) return;
    enter(UNDO, async (_, on) =>
      on.lastAction === null ? on : client.undoAction({ ...at, number: on.lastAction }),
    );
  };

  const { rows, legalMoves, legalActions, line, claim } = match;
  const busy = waiting.length > 0;
  const board = (): JSX.Element => {
    if (rows && legalActions.includes('move') && !busy) {
      const move = (moves: Models['GlassStep'][]): void => {
        setMoved(moves.reduce((now, { column, to }) => now.with(column, to), rows));
        act(MOVE, { type: 'move', moves });
      };
      return <Moving key={match.version} rows={rows} legalMoves={legalMoves} onMove={move} />;
    }
    return (
      <div class="moving">
        <Glasses rows={waiting.includes(MOVE) ? moved : rows} line={line?.columns} />
        <p class="spread">
          {busy ? 'Saving…' : claim && `${playerOn(match, claim.side)} may toast the Queen`}
        </p>
      </div>
    );
  };

  return (
    <div class="playing-match" ref={screen}>
      <MatchCard match={match}>{board()}</MatchCard>
      <section class="card" aria-label="Play">
        <Turn match={match} act={act} busy={busy} />
        <div class="buttons">
          <button
            aria-busy={waiting.includes(UNDO)}
            disabled={match.cancelled || match.lastAction === null}
            onClick={() => void undo()}
          >
            Undo
          </button>
          <EndMatch match={match} act={act} />
        </div>
        <QueueStatus queue={queue} />
        {!connected && (
          <p class="notice" role="status">
            ⚠ No connection. This board may be old.
          </p>
        )}
        <Warnings warnings={warnings} />
        <Toasting match={match} act={act} />
        {children}
      </section>
    </div>
  );
}

function askToReopen(match: Match, later: readonly string[]): Promise<boolean> {
  const winner = match.winner && playerOn(match, match.winner);
  const effects =
    later.length === 0
      ? ''
      : ` This affects ${listed(later)}. Nothing is lost: what was played is kept, and is in the bracket again if ${winner} wins after all.`;
  return ask(`Take back the win of ${winner}?${effects}`, {
    title: 'Correct the result?',
    yes: 'Yes, take it back',
  });
}
