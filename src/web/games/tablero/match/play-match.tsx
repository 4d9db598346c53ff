import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Models } from '../../../../client/index.js';
import { Warnings } from '../../../ui/errors.js';
import { ask } from '../../../ui/questions.js';
import { listed } from '../../../ui/words.js';
import { Glasses } from '../glasses.js';
import { MatchCard } from '../match-card.js';
import { playerOn } from '../match-words.js';
import { EndMatch, Toasting, Turn } from './controls.js';
import { Moving } from './moving.js';
import { useEntries } from './use-entries.js';

type Match = Models['Match'];

interface Props {
  readonly match: Match;
  readonly connected: boolean;
  readonly onAnswer: (answer: Match) => void;
  /** The later matches that follow from this one's result, in words. */
  readonly later?: readonly string[];
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

export function PlayMatch(props: Props): JSX.Element {
  const { match, connected, onAnswer, later = [], children } = props;
  const { waiting, warnings, act, undo: takeBack } = useEntries(match, onAnswer);
  const screen = useRef<HTMLDivElement>(null);
  // The board and the dice fit a screen together, but not under the desk's menus as well.
  useEffect(() => screen.current?.scrollIntoView(), []);

  const undoing = waiting.some(({ operation }) => operation === 'undoAction');
  const undo = async (): Promise<void> => {
    if (!undoing && (!match.winner || (await askToReopen(match, later)))) takeBack();
  };

  const { rows, legalMoves, legalActions, line, claim } = match;
  const busy = waiting.length > 0;
  const moving = waiting.flatMap((entry) =>
    entry.operation === 'takeAction' ? (entry.body?.moves ?? []) : [],
  );
  const board = (): JSX.Element => {
    if (rows && legalActions.includes('move') && !busy) {
      const move = (moves: Models['GlassStep'][]): void => {
        act('the move', { type: 'move', moves });
      };
      return <Moving key={match.version} rows={rows} legalMoves={legalMoves} onMove={move} />;
    }
    return (
      <div class="moving">
        <Glasses
          rows={rows && moving.reduce((now, { column, to }) => now.with(column, to), rows)}
          line={line?.columns}
        />
        <p class="spread">
          {busy
            ? 'Waiting for the server'
            : claim && `${playerOn(match, claim.side)} may toast the Queen`}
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
            aria-busy={undoing}
            disabled={match.cancelled || match.lastAction === null}
            onClick={() => void undo()}
          >
            Undo
          </button>
          <EndMatch match={match} act={act} />
        </div>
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
