import type { ComponentChildren, JSX } from 'preact';
import type { Side } from '../../../../client/index.js';
import { SIDES } from '../../../ui/sides.js';
import { playerOn } from '../match-words.js';
import type { Part, Tie } from './parts.js';

interface Props {
  readonly part: Part;
  /** Draws a player's name, as a link or to fit. */
  readonly name: (name: string, tie: Tie) => ComponentChildren;
}

/** A column for each round, or on a narrow screen one round under another. */
export function Bracket({ part: { title, rounds, forThird }, name }: Props): JSX.Element {
  const entrant = (tie: Tie, side: Side): JSX.Element => {
    const id = tie.players[side];
    if (id === null) {
      return (
        <div key={side} class="entrant nobody">
          {tie.status === 'bye' ? 'Bye' : 'To be decided'}
        </div>
      );
    }
    const isDecided = tie.status === 'over' || tie.status === 'walkover';
    const outcome = !isDecided ? '' : id === tie.winnerId ? 'through' : 'beaten';
    return (
      <div key={side} class={`entrant ${outcome}`}>
        {name(playerOn(tie, side), tie)}
        {outcome === 'through' && <small>{tie.status === 'over' ? 'Won' : 'Walkover'}</small>}
        {tie.status === 'playing' && side === 'a' && <small>Playing</small>}
      </div>
    );
  };
  const box = (tie: Tie): JSX.Element => (
    <div class={`tie tie-${tie.status}`}>{SIDES.map((side) => entrant(tie, side))}</div>
  );
  return (
    <div
      class={forThird ? 'bracket with-third' : 'bracket'}
      role="group"
      aria-label={title}
      style={{
        '--ties': Math.max(rounds[0]?.ties.length ?? 1, forThird ? 5 : 1),
        '--columns': rounds.length,
      }}
    >
      {rounds.map(({ title: round, ties }, column) => (
        <div key={round} class="bracket-round">
          <p>{round}</p>
          <ol aria-label={round}>
            {ties.map((tie, at) => (
              <li key={at}>{box(tie)}</li>
            ))}
          </ol>
          {forThird && column === rounds.length - 1 && (
            <div class="for-third" role="group" aria-label="For third place">
              <p>For third place</p>
              {box(forThird)}
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
