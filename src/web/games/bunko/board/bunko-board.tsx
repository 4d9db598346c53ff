import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Models, type ServerClock, serverClock } from '../../../../client/index.js';
import { Banner } from '../../../board/banner.js';
import { Die } from '../../../ui/dice.js';
import { counted, listed, namesOf, say, whenIs } from '../../../ui/words.js';
import type { BoardProps } from '../../definition.js';
import { Bell } from '../bells.js';
import { Countdown } from '../countdown.js';
import { seatsToTake, tablesStillOut } from '../moves.js';
import { TravellingDice } from '../travelling-dice.js';
import { targetWord } from '../words.js';
import { SeatFinderCode, useSeatFinderLink } from './seat-finder-code.js';
import { Seating } from './seating.js';
import { Tallies } from './tallies.js';

const RESULT_SHOWN_MS = 6000;

export function BunkoBoard({ client, scene, ringing }: BoardProps): JSX.Element {
  const { night, round } = scene;
  const resultIsNew = useNewResult(round);
  const link = useSeatFinderLink(client, night.id);
  const names = useMemo(() => namesOf(night.players), [night.players]);
  if (!round) return <Banner title={say('Welcome to Bunko night')} call={whenIs(night.startsAt)} />;

  // The final scores get their moment before the room is sent to its next seats.
  const toSit = round.status === 'seated' ? round : resultIsNew ? null : seatsToTake(scene);
  return (
    <>
      <RoundBanner
        round={toSit ?? round}
        justOpened={ringing === 'open'}
        clock={serverClock(client.connection)}
      />
      {toSit ? (
        <div class="seating-screen">
          <Seating round={toSit} before={toSit === round ? null : round} names={names} />
          {link !== null && <SeatFinderCode link={link} />}
        </div>
      ) : (
        <Tallies round={round} names={names} />
      )}
      <TravellingDice client={client} night={night} />
    </>
  );
}

/** True for a moment after a round settles, however long after the bell that is. */
function useNewResult(round: Models['Round'] | null): boolean {
  const result =
    round?.status === 'settled' && tablesStillOut(round).length === 0
      ? [round.number, ...round.tables.map(({ winner }) => winner)].join()
      : null;
  const [shown, setShown] = useState(result);
  useEffect(() => {
    const timer = setTimeout(setShown, result === null ? 0 : RESULT_SHOWN_MS, result);
    return () => {
      clearTimeout(timer);
    };
  }, [result]);
  return result !== shown;
}

interface RoundProps {
  readonly round: Models['Round'];
  readonly justOpened: boolean;
  readonly clock: ServerClock;
}

function RoundBanner({ round, justOpened, clock }: RoundProps): JSX.Element {
  const rung = round.bell !== null || justOpened;
  return (
    <header class="banner">
      <h1>
        Round {round.number}{' '}
        <small>
          {say('Quarter')} {round.quarter}
        </small>
      </h1>
      <p class={`cry ${rung ? 'rung' : ''}`} role="status">
        {rung && <Bell />}
        {cryFor(round)}
      </p>
      {round.status === 'playing' && round.closesAt && (
        <Countdown until={round.closesAt} clock={clock} />
      )}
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
  if (out.length > 0)
    return `Bell! Waiting for ${out.length > 1 ? 'tables' : 'table'} ${listed(out)}`;
  if (round.last) return 'That was the last round!';
  return round.bell?.table ? `Bell from table ${round.bell.table}!` : 'The round is over';
}
