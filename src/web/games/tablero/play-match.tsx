import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client, Models } from '../../../client/index.js';
import { WriteButton, useAction } from '../../ui/actions.js';
import { ErrorNotice } from '../../ui/errors.js';
import { useLoaded } from '../../ui/use-loaded.js';
import { Controls, type Deed } from './controls.js';
import { MatchCard } from './match-card.js';
import { Moving } from './moving.js';

/** For when a second device plays the same match. */
const EVERY_MS = 2000;

export function PlayMatch({ client, id }: { client: Client; id: string }): JSX.Element {
  const read = useLoaded(() => client.readMatch({ match: id }), [id], EVERY_MS);
  const [answer, setAnswer] = useState<Models['Match']>();
  const action = useAction();
  const match = answer && answer.version > (read.value?.version ?? 0) ? answer : read.value;
  if (!match) return <ErrorNotice error={read.error} />;

  const at = { match: id };
  const { rows, legalMoves, lastAction, nextAction: number, cancelled } = match;
  const act = (deed: Deed): void => {
    action.run((attempt) => client.takeAction(at, { id: attempt, number, ...deed }), setAnswer);
  };
  const move = (moves: Models['GlassStep'][]): void => {
    act({ type: 'move', moves });
  };
  return (
    <div class="playing-match">
      <MatchCard match={match}>
        {rows && match.legalActions.includes('move') ? (
          <Moving key={match.version} rows={rows} legalMoves={legalMoves} onMove={move} />
        ) : undefined}
      </MatchCard>
      <section class="card" aria-label="Play">
        <ErrorNotice error={action.error ?? read.error} />
        <Controls match={match} act={act} />
        {lastAction !== null && !cancelled && (
          <WriteButton
            write={() => client.undoAction({ ...at, number: lastAction })}
            then={setAnswer}
          >
            Undo
          </WriteButton>
        )}
        {!match.winner && (
          <WriteButton
            write={() => client.changeMatch(at, { cancelled: !cancelled })}
            then={setAnswer}
          >
            {cancelled ? 'Take the match up again' : 'Set the match aside'}
          </WriteButton>
        )}
      </section>
    </div>
  );
}
