import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Models } from '../../../../client/index.js';
import { Banner } from '../../../board/banner.js';
import { Die } from '../../../ui/dice.js';
import { counted, listed, namesOf, whenIs } from '../../../ui/words.js';
import type { BoardProps } from '../../definition.js';
import { Bell } from '../bells.js';
import { tablesStillOut } from '../moves.js';
import { targetWord } from '../words.js';
import { Seating } from './seating.js';
import { Tallies } from './tallies.js';

export function BunkoBoard({ scene: { night, round, next }, ringing }: BoardProps): JSX.Element {
  const names = useMemo(() => namesOf(night.players), [night.players]);
  if (!round) return <Banner title="Welcome to Bunko night" call={whenIs(night.startsAt)} />;

  // The final scores get their moment before the room is sent to its next seats.
  const toSit = round.status === 'seated' ? round : ringing === 'close' ? null : next;
  return (
    <>
      <RoundBanner round={toSit ?? round} justOpened={ringing === 'open'} />
      {toSit ? (
        <Seating round={toSit} before={toSit === round ? null : round} names={names} />
      ) : (
        <Tallies round={round} names={names} />
      )}
    </>
  );
}

interface RoundProps {
  readonly round: Models['Round'];
  readonly justOpened: boolean;
}

function RoundBanner({ round, justOpened }: RoundProps): JSX.Element {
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
