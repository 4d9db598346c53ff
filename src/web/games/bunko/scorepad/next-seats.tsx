import type { JSX } from 'preact';
import { movesTo } from '../moves.js';
import type { PlayProps } from './play-props.js';

/** Stands where the keypad was. It has no controls, since a thumb may still be on its way there. */
export function NextSeats(props: PlayProps): JSX.Element {
  const { pad, scene, view, names } = props;
  const next = view.served && scene.next;
  if (!next) return <p class="resting">{whatComes(props)}</p>;
  const moves = movesTo(next).filter(({ playerId }) => view.tally.seats.includes(playerId));
  return (
    <section class="card next-seats">
      <h2>For round {next.number}</h2>
      <ul class="rows">
        {moves.map((move) => (
          <li key={move.playerId}>
            <span>
              <b>{names(move.playerId)}</b>
              <small>
                seat {move.seat}, with {names(move.partnerId)}
              </small>
            </span>
            <b class="goes">{move.table === pad.table ? 'Stays' : `→ Table ${move.table}`}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

function whatComes({ pad, scene, view }: PlayProps): string {
  if (scene.night.status !== 'playing') return '';
  if (view.phase === 'waiting' || !view.scoring)
    return 'The keys appear here when play starts. Further down, choose between rolls and turns.';
  if (view.isLast) return 'No round follows this one.';
  return pad.connected
    ? 'The next seats appear here when every table is done.'
    : 'Move as usual. If you change tables, scan the card there: your taps come along.';
}
