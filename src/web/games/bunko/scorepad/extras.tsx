import type { JSX } from 'preact';
import { DialogButton } from '../../../ui/dialog.js';
import { RoundBells } from '../bells.js';
import { ChairsForm } from '../chairs-form.js';
import { TallyForm } from '../tally-form.js';
import type { PlayProps } from './use-play.js';

/** Its key is the only table key that has every bell. */
const HEAD_TABLE = 1;

/** What a table needs only now and then. These go straight to the server, and say so if they cannot. */
export function Extras({ pad, view, round, tally }: PlayProps): JSX.Element | null {
  if (round.locked) return null;
  const { client, night, table, names } = pad;
  const form = { client, at: { night, round: round.number, table }, tally, names };
  return (
    <div class="buttons">
      {round.status !== 'seated' && (
        <DialogButton words="Report a paper tally">
          {(close) => <TallyForm {...form} onDone={close} />}
        </DialogButton>
      )}
      <DialogButton words="Swap chairs">
        {(close) => <ChairsForm {...form} onDone={close} />}
      </DialogButton>
      {table === HEAD_TABLE && (
        <RoundBells client={client} night={night} round={round} next={view.next?.round.number} />
      )}
    </div>
  );
}
