import type { JSX } from 'preact';
import { Tick } from '../../../ui/form.js';
import { useStored } from '../../../ui/storage.js';
import { OUTCOME_WORDS } from '../words.js';
import { Teams } from '../teams.js';
import { Call } from './call.js';
import { Extras } from './extras.js';
import { FirstSeat } from './first-seat.js';
import { Keypad } from './keypad.js';
import { NextSeats } from './next-seats.js';
import { waitingForBell } from './table-view.js';
import { type PlayProps, usePlay } from './use-play.js';

export function Play(props: PlayProps): JSX.Element {
  const { pad, view, round } = props;
  const { names, connected } = pad;
  const play = usePlay(props);
  const { tally, last } = play;
  const [byDice, keepByDice] = useStored('localStorage', 'by-dice', false);
  const chooseDice = (ticked: boolean): void => {
    keepByDice(() => ticked);
  };

  const scoring = pad.scoring[round.number];
  const open = scoring && round.status !== 'seated' && !round.locked && !tally.reported;
  const rolling = open && tally.status !== 'done';
  const toOpen = waitingForBell(view);
  const keypad = open && (
    <Keypad scoring={scoring} target={round.target} byDice={byDice} onRoll={play.roll} />
  );
  return (
    <>
      <Teams tally={tally} names={names} />
      <Call {...props} tally={tally} />
      {rolling && keypad}
      {!connected && toOpen && (
        <button class="primary" onClick={pad.goOnAlone}>
          We heard the bell for round {toOpen.round.number}
        </button>
      )}
      {view.next && !rolling && <NextSeats next={view.next} names={names} table={pad.table} />}
      {open && (
        <button class="undo" disabled={!last} onClick={play.undo}>
          {last ? `Undo ${OUTCOME_WORDS[last.outcome]} by ${names(last.playerId)}` : 'Undo'}
        </button>
      )}
      {open && !rolling && (
        <details class="late">
          <summary>Add a roll from before the bell</summary>
          {keypad}
        </details>
      )}
      {rolling && (round.bell !== null || !connected) && (
        <Tick checked={play.afterBell} onTick={play.setAfterBell}>
          The next roll comes after the bell
        </Tick>
      )}
      {rolling && (
        <Tick checked={byDice} onTick={chooseDice}>
          Enter all three dice
        </Tick>
      )}
      {rolling && !last && (
        <FirstSeat
          seats={tally.seats}
          names={names}
          seat={play.firstSeat}
          onSeat={play.setFirstSeat}
        />
      )}
      <Extras {...props} tally={tally} />
    </>
  );
}
