import type { JSX } from 'preact';
import { ConfirmBell } from '../bells.js';
import { movesTo, seatsToTake } from '../moves.js';
import type { PlayProps } from './play-props.js';
import { holdsTapsOf } from './table-view.js';

/** Stands where the keypad was. The phone that kept score gets no control here, as a thumb may still be on its way. */
export function NextSeats(props: PlayProps): JSX.Element {
  const { pad, scene, view, names } = props;
  const { round, tally } = view;
  if (tally.silent && pad.connected && !pad.confirmer.willConfirm(round, pad.table)) {
    return (
      <div class="resting stack">
        <p>
          The desk has no word that this is the final score. If it is not, report a paper tally.
        </p>
        <ConfirmBell night={pad.night} round={round} tally={tally} />
      </div>
    );
  }
  const next =
    view.served && view.phase !== 'waiting' && !holdsTapsOf(pad.queue, round) && seatsToTake(scene);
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

function whatComes(props: PlayProps): string {
  const { pad, scene, view } = props;
  if (scene.night.status !== 'playing') return '';
  if (!view.scoring && !pad.connected)
    return 'This phone needs a moment of connection to show its keys. Until then, keep score on paper.';
  if (view.phase === 'waiting')
    return 'The keys appear here when play starts. Further down, choose between rolls and turns.';
  if (!view.scoring) return 'Loading the keys…';
  if (pad.connected)
    return view.isLast
      ? 'No round follows this one.'
      : 'The next seats appear here when every table is in.';
  const tellDesk = 'The desk cannot hear this phone. Tell the organiser your score';
  if (view.isLast) return `${tellDesk}.`;
  // Browsers keep pages for use offline only on https.
  const loadsOffline = 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
  return loadsOffline
    ? `${tellDesk} before you move. Your taps come along when you scan the next card.`
    : `${tellDesk} before you move. Leave this page open: no other card will load while you are offline.`;
}
