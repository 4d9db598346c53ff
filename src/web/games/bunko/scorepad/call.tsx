import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { say } from '../../../ui/words.js';
import { Bell } from '../bells.js';
import { TABLE_WORDS } from '../words.js';
import type { PlayProps } from './play-props.js';
import { rulesOf } from './table-view.js';

/** Says what happens now: whose turn it is, or why it is nobody's. */
export function Call(props: PlayProps): JSX.Element {
  const { scene, view } = props;
  const { points } = view.tally;
  const rung = (view.bellRung || view.atGoal) && scene.night.status === 'playing';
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

function wordsFor({ pad, scene, view, names }: PlayProps): string {
  const { phase, tally, bellRung } = view;
  if (scene.night.status === 'finished') return say('The night is over. Thank you!');
  if (pad.link.state === 'checking') return 'One moment…';
  if (pad.unsure) return `Is it still round ${view.round}?`;
  if (phase === 'waiting') return 'Wait for the bell';
  if (view.isLast && view.served?.status === 'settled') return 'That was the last round';
  if (phase !== 'rolling') {
    if (bellRung) return 'Bell! Dice down';
    return view.atGoal ? `${rulesOf(scene).goal}! Ring the bell` : 'Done. Wait for the bell';
  }
  const turn = tally.turn
    ? `${names(tally.turn.playerId)} rolls${tally.seats[tally.turn.seat - 1] === null ? say(' for the ghost') : ''}`
    : 'Who scored, and how many?';
  if (!bellRung) return turn;
  return `${tally.status === 'playing' ? 'If play goes on' : TABLE_WORDS[tally.status]}: ${turn}`;
}
