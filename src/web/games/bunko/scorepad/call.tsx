import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { TABLE_WORDS } from '../words.js';
import { Bell } from '../bells.js';
import type { PlayProps } from './use-play.js';

/** Says what happens now: whose turn it is, or why it is nobody's. */
export function Call(props: PlayProps): JSX.Element {
  const { points } = props.tally;
  const rung = props.round.bell !== null && props.view.status === 'playing';
  useEffect(() => {
    if (rung && 'vibrate' in navigator) navigator.vibrate([200, 100, 200]);
  }, [rung]);

  return (
    <p class={`call ${rung ? 'rung' : ''}`} role="status">
      {rung && <Bell />}
      <span>{wordsFor(props)}</span>
      {points && (
        <span class="unseen">
          . {points.a} to {points.b}.
        </span>
      )}
    </p>
  );
}

function wordsFor({ pad: { names }, view, round, tally }: PlayProps): string {
  if (view.status === 'finished') return 'The night is over. Thank you!';
  if (round.status === 'seated') return 'Wait for the bell';
  if (!tally.turn) return round.bell ? 'Bell! Dice down' : 'Done. Wait for the bell';
  const { seat, playerId } = tally.turn;
  const turn = `${names(playerId)} rolls${tally.seats[seat - 1] === null ? ' for the ghost' : ''}`;
  const afterBell = tally.status === 'tiebreak' || tally.status === 'finishing-turn';
  return afterBell ? `${TABLE_WORDS[tally.status]}: ${turn}` : turn;
}
