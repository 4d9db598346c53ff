import type { JSX } from 'preact';
import { headingOf } from '../common/figures.js';
import { Count, type Entries, Field, Form } from '../common/form.js';
import { type Line, NIGHT_FIGURES } from '../common/results.js';
import { useAction } from '../common/use-action.js';
import { WriteButton } from '../common/write-button.js';
import type { AtNight } from './places.js';

interface Props extends AtNight {
  readonly sheet: Line;
  readonly onDone: () => void;
}

const MAY_BE_UNKNOWN = ['bunkettes', 'points'];

export function PaperCard({ client, night, sheet, onDone }: Props): JSX.Element {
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
        {NIGHT_FIGURES.bunko.map((figure) => (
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
