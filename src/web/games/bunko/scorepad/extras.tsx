import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Models, type OwnTally, ownTally } from '../../../../client/index.js';
import { DialogButton } from '../../../ui/dialog.js';
import { ChairsForm } from '../chairs-form.js';
import { FreshTallyForm, TallyForm } from '../tally-form.js';
import { ownMarks } from './own-marks.js';
import type { PlayProps } from './play-props.js';
import { Slot } from './slot.js';

type FormProps = PlayProps & { readonly onDone: () => void };

/** What a table needs only now and then. */
export function Extras(props: PlayProps): JSX.Element | null {
  if (props.scene.night.status !== 'playing') return null;
  return (
    <Slot class="row" meaning="">
      <DialogButton class="outline" words="Report a paper tally">
        {(close) => <PaperTally {...props} onDone={close} />}
      </DialogButton>
      <DialogButton class="outline" words="Swap chairs">
        {(close) => <Chairs {...props} onDone={close} />}
      </DialogButton>
    </Slot>
  );
}

function PaperTally({ pad, scene, view, names, onDone }: FormProps): JSX.Element {
  // The form stays with the round that it was opened for, even if the next one is rung in.
  const [{ round, tally, served, scoring }] = useState(view);
  const [connected] = useState(pad.connected);
  const { night, table } = pad;
  if (!served) return <p>The server has not opened round {round} yet. Keep the paper for now.</p>;
  if (served.status === 'seated') return <p>Round {round} has not begun.</p>;
  const form = { at: { night, round, table }, tally, names, rules: scene.night.rules, onDone };
  if (connected) return <FreshTallyForm {...form} client={pad.client} />;
  const rolled = scoring && marksOf(ownTally(scoring, tally.seats, pad.queue.rolls(round)));
  return <TallyForm {...form} tally={{ ...tally, rolled }} />;
}

function marksOf(own: OwnTally): Models['Tally']['rolled'] {
  return { bunkos: ownMarks(own, 'bunko'), bunkettes: ownMarks(own, 'bunkette'), wipeouts: {} };
}

/** Between rounds it is the people now sitting down who are meant, unless she says otherwise. */
function Chairs({ pad, scene, view, names, onDone }: FormProps): JSX.Element {
  const { night, table } = pad;
  const [rounds] = useState(() =>
    [scene.next, scene.round].filter(
      (each): each is Models['Round'] => !!each?.tables[table - 1] && each.number >= view.round,
    ),
  );
  const [round, setRound] = useState(rounds[0]);
  const tally = round?.tables[table - 1];
  if (!round || !tally) return <p>This phone has not been told the seats of round {view.round}.</p>;

  const other = rounds.find((each) => each !== round);
  const showOther = (): void => {
    setRound(other);
  };
  return (
    <>
      <h3>Round {round.number}</h3>
      <ChairsForm
        key={round.number}
        at={{ night, round: round.number, table }}
        tally={tally}
        names={names}
        onDone={onDone}
      />
      {other && <button onClick={showOther}>Change round {other.number} instead</button>}
    </>
  );
}
