import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Thrown, turnOf } from '../../../../client/index.js';
import { Tick } from '../../../ui/form.js';
import { useStored } from '../../../ui/storage.js';
import { Teams } from '../teams.js';
import { TravellingDice } from '../travelling-dice.js';
import { outcomeWord } from '../words.js';
import { BellControls, WhichRound } from './bell-controls.js';
import { Call } from './call.js';
import { Extras } from './extras.js';
import { Keypad } from './keypad.js';
import { type MarkCounts, MarkKeys } from './mark-keys.js';
import { followedPlayer } from './my-table.js';
import { NextSeats } from './next-seats.js';
import type { PlayProps } from './play-props.js';
import { Slot } from './slot.js';
import { clubMarksOf } from './table-view.js';
import { type TurnDraft, TurnForm, TurnPad } from './turn-pad.js';

export function Play(props: PlayProps): JSX.Element {
  const { pad, names } = props;
  const { round, last, phase, scoring, target, takesEntries, playedOn, arrived } = props.view;
  const [prefersTurns, keepByTurn] = useStored('localStorage', 'by-turn', false);
  const [byDice, keepByDice] = useStored('localStorage', 'by-dice', false);
  const [firstSeat, setFirstSeat] = useState(1);
  const [marks, setMarks] = useState<MarkCounts>();
  const [draft, setDraft] = useState<TurnDraft | null>(null);
  const [picked, pick] = useState<TurnDraft | null>(null);
  useLayoutEffect(() => {
    setFirstSeat(1);
    pick(null);
    setMarks(undefined);
  }, [round, phase === 'closed', prefersTurns]);
  const midTurn = picked !== null || draft !== null;
  useLayoutEffect(() => {
    pad.setMidTurn(midTurn);
  }, [midTurn]);
  const byTurn = prefersTurns || (playedOn && !props.view.afterBell);

  const tally = { ...props.view.tally };
  if (tally.turn && !last && pad.ready) tally.turn = turnOf(tally.seats, firstSeat);
  if (byTurn) tally.turn = null;
  const view = { ...props.view, tally };
  const roll = (thrown: Thrown): void => {
    const marked = marks ? { ...thrown, marks } : thrown;
    pad.enter(last || firstSeat === 1 ? marked : { ...marked, seat: firstSeat });
    setMarks(undefined);
  };
  const undo = (): void => {
    pad.undo();
  };
  const closeDraft = (): void => {
    setDraft(null);
  };
  const keep = (choice: typeof keepByTurn) => (ticked: boolean) => {
    choice(() => ticked);
  };

  // A turn that was begun before the bell can be finished after it.
  const showsKeys = takesEntries || picked !== null;
  const entering = showsKeys && !pad.unsure && scoring;
  // Dice that are entered earn their marks by themselves.
  const tappedMarks = clubMarksOf(props.scene).filter(({ dice }) => !byDice || !dice);
  const choosesFirst = phase === 'rolling' && !last && !byTurn;
  return (
    <>
      <Teams tally={tally} names={names} />
      <Call {...props} view={view} />
      <Slot
        class="entry-area"
        meaning={`${round} ${showsKeys} ${pad.unsure}`}
        disabled={pad.unsure ? pad.link.state === 'checking' : !pad.ready}
      >
        {pad.unsure ? <WhichRound {...props} /> : !entering && <NextSeats {...props} />}
        {entering && byTurn && (
          <TurnPad key={round} {...props} picked={picked} onPick={pick} onDraft={setDraft} />
        )}
        {entering && !byTurn && (
          <Keypad key={round} scoring={scoring} target={target} byDice={byDice} onRoll={roll} />
        )}
      </Slot>
      <Slot class="row" meaning={`${round} ${choosesFirst} ${arrived}`} disabled={!pad.ready}>
        {arrived ? (
          !followedPlayer() && (
            <button
              class="outline"
              onClick={() => {
                pad.joinPlayedRound();
              }}
            >
              Mend round {props.scene.round?.number} at this table
            </button>
          )
        ) : choosesFirst ? (
          <FirstSeat {...props} seat={firstSeat} onSeat={setFirstSeat} />
        ) : (
          <button class="outline undo" disabled={!last || phase === 'closed'} onClick={undo}>
            {last
              ? `Undo ${'outcome' in last ? outcomeWord(last.outcome) : last.points} by ${names(last.playerId)}`
              : 'Undo'}
          </button>
        )}
      </Slot>
      <TravellingDice client={pad.client} night={props.scene.night} />
      {!prefersTurns && <MarkKeys marks={tappedMarks} chosen={marks} onChoose={setMarks} />}
      <BellControls {...props} entry={byTurn || playedOn ? 'turn' : 'roll'} />
      <Tick checked={prefersTurns} onTick={keep(keepByTurn)}>
        Enter one figure for each turn
      </Tick>
      <fieldset class="slot" disabled={prefersTurns}>
        <Tick checked={byDice} onTick={keep(keepByDice)}>
          Enter all three dice
        </Tick>
      </fieldset>
      <Extras {...props} />
      {draft && <TurnForm {...props} draft={draft} onDone={closeDraft} />}
    </>
  );
}

interface FirstSeatProps extends PlayProps {
  readonly seat: number;
  readonly onSeat: (seat: number) => void;
}

function FirstSeat({ view, names, seat, onSeat }: FirstSeatProps): JSX.Element {
  return (
    <label class="first-seat">
      <span>First to roll</span>
      <select
        value={seat}
        onChange={(event) => {
          onSeat(Number(event.currentTarget.value));
        }}
      >
        {view.tally.seats.map((player, index) => (
          <option key={index} value={index + 1}>
            {names(player)}
          </option>
        ))}
      </select>
    </label>
  );
}
