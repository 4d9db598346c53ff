import type { JSX } from 'preact';
import type { NightProps } from '../../../desk/context.js';
import { WriteButton, useAction } from '../../../ui/actions.js';
import { headingOf } from '../../../ui/figures.js';
import { Count, type Entries, Field, Form } from '../../../ui/form.js';
import type { ResultRow } from '../../../ui/results.js';
import { BUNKO_RESULTS } from '../results.js';
import { Results } from '../../../desk/night/results.js';
import { DialogButton } from '../../../ui/dialog.js';
import { nameOf } from '../../../ui/words.js';

interface Props extends NightProps {
  readonly sheet: ResultRow;
  readonly onDone: () => void;
}

const MAY_BE_UNKNOWN = ['bunkettes', 'points'];

/** The night's score sheets, where each name opens her paper card. */
export function Sheets(at: NightProps): JSX.Element {
  return (
    <Results
      {...at}
      source={BUNKO_RESULTS}
      hint="Tap a name to enter her totals from a paper card."
      head={(sheet) => (
        <DialogButton class="name" words={nameOf(sheet)} title={`The card of ${nameOf(sheet)}`}>
          {(close) => <PaperCard {...at} sheet={sheet} onDone={close} />}
        </DialogButton>
      )}
    />
  );
}

function PaperCard({ client, night, sheet, onDone }: Props): JSX.Element {
  const action = useAction();
  const at = { night: night.id, player: sheet.playerId };
  const enter = ({ number }: Entries): void => {
    const card = {
      wins: number('wins') ?? 0,
      losses: number('losses') ?? 0,
      bunkos: number('bunkos') ?? 0,
      bunkettes: number('bunkettes'),
      points: number('points'),
    };
    action.run((id) => client.enterCard(at, { id, ...card }), onDone);
  };
  return (
    <>
      <Form submit="Save the card" action={action} onSubmit={enter}>
        <p>These totals stand for her whole night, in place of her rounds.</p>
        {BUNKO_RESULTS.figures.map((figure) => (
          <Field key={figure} label={headingOf(figure)}>
            <Count
              name={figure}
              value={sheet.fromCard ? sheet[figure] : null}
              required={!MAY_BE_UNKNOWN.includes(figure)}
            />
          </Field>
        ))}
      </Form>
      {sheet.fromCard && (
        <WriteButton write={() => client.withdrawCard(at)} then={onDone}>
          Withdraw the card, and count her rounds
        </WriteButton>
      )}
    </>
  );
}
