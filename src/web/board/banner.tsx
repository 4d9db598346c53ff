import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { Bell } from '../common/bell.js';
import { Die } from '../common/die.js';
import { tablesStillOut } from '../common/moves.js';
import { counted, listed, targetWord } from '../common/words.js';

export function Banner({ title, call }: { title: string; call?: string }): JSX.Element {
  return (
    <header class="banner">
      <h1>{title}</h1>
      {call && <p class="cry">{call}</p>}
    </header>
  );
}

interface RoundProps {
  readonly round: Models['Round'];
  readonly justOpened: boolean;
}

export function RoundBanner({ round, justOpened }: RoundProps): JSX.Element {
  const rung = round.bell !== null || justOpened;
  return (
    <header class="banner">
      <h1>
        Round {round.number} <small>Quarter {round.quarter}</small>
      </h1>
      <p class={`cry ${rung ? 'rung' : ''}`} role="status">
        {rung && <Bell />}
        {cryFor(round)}
      </p>
      <p class="target">
        <span>
          Rolling for <b>{targetWord(round.target)}</b>
        </span>
        <Die face={round.target} />
      </p>
    </header>
  );
}

const MOST_NAMED = 4;

function cryFor(round: Models['Round']): string {
  if (round.status === 'seated') return 'Find your seats';
  if (round.status === 'playing') return 'Roll!';
  const out = tablesStillOut(round);
  if (out.length > MOST_NAMED) return `Bell! ${counted(out.length, 'table')} to finish`;
  if (out.length > 0) return `Bell! Waiting for table ${listed(out)}`;
  return round.bell?.table ? `Bell from table ${round.bell.table}!` : 'The round is over';
}
