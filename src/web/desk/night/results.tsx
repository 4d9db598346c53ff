import type { ComponentChildren, JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { useAction } from '../../ui/actions.js';
import { ErrorNotice } from '../../ui/errors.js';
import { Figures } from '../../ui/figures.js';
import { Form } from '../../ui/form.js';
import { PlayerChoice } from '../../ui/player-choice.js';
import { PrizeList } from '../../ui/prize-list.js';
import { type ResultRow, type ResultsSource, useResults } from '../../ui/results.js';
import { nameOf } from '../../ui/words.js';
import type { NightProps } from '../context.js';

interface Props extends NightProps {
  readonly source: ResultsSource;
  readonly hint?: string;
  /** What heads a player's row, if more than her name. */
  readonly head?: (sheet: ResultRow) => ComponentChildren;
}

export function Results({ source, hint, head = nameOf, ...at }: Props): JSX.Element {
  const { client, night } = at;
  const { value, error, reload } = useResults(client, night, source);
  const { sheets = [], prizes } = value ?? {};
  return (
    <section class="card">
      <ErrorNotice error={error} />
      {prizes?.final && prizes.items.length > 0 && (
        <>
          <h2>Prizes</h2>
          <PrizeList
            prizes={prizes}
            more={(prize) => <RollOff {...at} prize={prize} onDone={reload} />}
          />
        </>
      )}
      <h2>Score sheets</h2>
      {hint && <p>{hint}</p>}
      <Figures
        label="Score sheets"
        of="Player"
        figures={source.figures}
        rows={sheets}
        keyOf={({ playerId }) => playerId}
        head={head}
      />
    </section>
  );
}

interface RollOffProps extends NightProps {
  readonly prize: Models['Prize'];
  readonly onDone: () => void;
}

function RollOff({ client, night, prize, onDone }: RollOffProps): JSX.Element | null {
  const action = useAction();
  if (prize.level.length === 0) return null;
  const at = { night: night.id, prize: prize.number };
  const level = prize.level.map(({ playerId, name }) => ({ id: playerId, name }));
  return (
    <Form
      inline
      submit="Record the roll-off"
      action={action}
      onSubmit={({ text }) => {
        action.run((id) => client.recordRollOff(at, { id, winnerId: text('winner') }), onDone);
      }}
    >
      <PlayerChoice name="winner" label="If there was a roll-off, who won?" players={level} />
    </Form>
  );
}
