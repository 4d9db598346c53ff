import type { JSX } from 'preact';
import { DialogButton } from '../../../ui/dialog.js';
import { Tick } from '../../../ui/form.js';
import { counted } from '../../../ui/words.js';
import { RoundBells } from '../bells.js';
import type { PlayProps } from './play-props.js';
import { Slot } from './slot.js';
import { HEAD_TABLE } from './table-view.js';

type Props = PlayProps & { readonly entry: 'roll' | 'turn' };

/** The head table's bells, and the scorekeeper's word on those that her phone could not hear of. */
export function BellControls(props: Props): JSX.Element {
  const { pad, scene, view } = props;
  const { round, next } = scene;
  const bells = pad.table === HEAD_TABLE && pad.connected && round && !round.locked && (
    <RoundBells night={pad.night} round={round} next={next?.number} />
  );
  const bellState = `${round?.number} ${round?.status} ${next?.number}`;
  const bellsFirst = bells && view.served && (round.status !== 'closing' || round.rungByHand);
  const step = scene.night.status === 'playing' && !pad.unsure ? nextStep(props) : null;
  const timing = timingOf(props);
  return (
    <>
      <Slot
        class="row bells above"
        meaning={bellsFirst ? bellState : `${view.round} ${step?.words}`}
      >
        {!view.served && <WayBack {...props} />}
        {bellsFirst
          ? bells
          : step && (
              // With other words it is another button, which a press begun on this one must not reach.
              <button
                key={step.words}
                class={step.urgent ? 'primary' : 'outline'}
                onClick={step.take}
              >
                {step.words}
              </button>
            )}
      </Slot>
      <Slot class="row" meaning={`${view.round} ${timing}`}>
        <Timing {...props} timing={timing} />
      </Slot>
      {pad.table === HEAD_TABLE && (
        <Slot class="row bells" meaning={`${bellState} ${!view.served}`}>
          {!view.served && bells}
        </Slot>
      )}
    </>
  );
}

/** Stands where the keypad would, until she says which round the room is in. */
export function WhichRound({ pad, view }: PlayProps): JSX.Element {
  const stay = (): void => {
    pad.confirmRound();
  };
  const goOn = (): void => {
    pad.goToRound(view.round + 1);
  };
  return (
    <div class="which-round">
      <button onClick={stay}>We are still in round {view.round}</button>
      {!view.isLast && <button onClick={goOn}>We heard the bell for round {view.round + 1}</button>}
    </div>
  );
}

function nextStep({
  pad,
  view,
}: Props): { words: string; urgent: boolean; take: () => void } | null {
  if (view.phase === 'rolling' && !view.bellRung) {
    const take = (): void => {
      pad.setAfterBell(true);
    };
    return { words: 'We heard the closing bell', urgent: false, take };
  }
  if (view.isLast && view.phase !== 'waiting') return null;
  const round = view.phase === 'waiting' ? view.round : view.round + 1;
  const take = (): void => {
    pad.goToRound(round);
  };
  return { words: `We heard the bell for round ${round}`, urgent: !pad.connected, take };
}

/** Taps made after going on by mistake must not wait to be counted in the next round. */
function WayBack({ pad, view: { round, last } }: Props): JSX.Element {
  const label = round > 1 ? `Go back to round ${round - 1}` : 'Go back to before the bell';
  const goBack = (movedTo?: number) => () => {
    pad.queue.moveWaiting(round, movedTo);
    pad.goToRound(round - 1);
  };
  if (!last) {
    return (
      <button class="outline back" aria-label={label} onClick={goBack()}>
        Back
      </button>
    );
  }
  return (
    <DialogButton class="outline back" words="Back" label={label}>
      {() => (
        <>
          <p>
            This phone has {counted(pad.queue.rolls(round).length, 'tap')} for round {round}.
          </p>
          {round > 1 && <button onClick={goBack(round - 1)}>Move to round {round - 1}</button>}
          <button onClick={goBack()}>Leave out</button>
        </>
      )}
    </DialogButton>
  );
}

type TimingKind = 'late entry' | 'after the bell' | null;

function timingOf({ pad, view }: Props): TimingKind {
  if (pad.unsure || view.arrived) return null;
  if (view.phase === 'waiting' || view.phase === 'closed' || (view.atGoal && !view.playedOn))
    return null;
  if (view.phase === 'over' && view.served?.bell) return 'late entry';
  return view.bellRung ? 'after the bell' : null;
}

function Timing({ pad, view, entry, timing }: Props & { timing: TimingKind }): JSX.Element | null {
  const setAfterBell = (after: boolean): void => {
    pad.setAfterBell(after);
  };
  const toggleLate = (): void => {
    pad.setAfterBell(view.takesEntries);
  };
  switch (timing) {
    case 'late entry':
      return (
        <button class="outline" aria-pressed={view.takesEntries} onClick={toggleLate}>
          Add a {entry} from before the bell
        </button>
      );
    case 'after the bell':
      return (
        <Tick checked={view.afterBell} onTick={setAfterBell}>
          The next {entry} comes after the bell
        </Tick>
      );
    case null:
      return null;
  }
}
