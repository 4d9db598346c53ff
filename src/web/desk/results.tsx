import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { Opener } from '../common/dialog.js';
import { Figures } from '../common/figures.js';
import { Form } from '../common/form.js';
import { PrizeList } from '../common/prize-list.js';
import { NIGHT_FIGURES, useResults } from '../common/results.js';
import { Trouble } from '../common/trouble.js';
import { useAction } from '../common/use-action.js';
import { nameOf } from '../common/words.js';
import { PaperCard } from './paper-card.js';
import type { AtNight } from './places.js';
import { PlayerChoice } from './player-choice.js';

export function Results(at: AtNight): JSX.Element {
  const { client, night } = at;
  const { value, error, reload } = useResults(client, night);
  const { sheets = [], prizes } = value ?? {};
  const hasCards = night.game === 'bunko';
  return (
    <section class="card">
      <Trouble error={error} />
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
      {hasCards && <p>Tap a name to enter her totals from a paper card.</p>}
      <Figures
        label="Score sheets"
        of="Player"
        figures={NIGHT_FIGURES[night.game]}
        rows={sheets}
        keyOf={({ playerId }) => playerId}
        head={(sheet) =>
          hasCards ? (
            <Opener class="name" words={nameOf(sheet)} title={`The card of ${nameOf(sheet)}`}>
              {(close) => <PaperCard {...at} sheet={sheet} onDone={close} />}
            </Opener>
          ) : (
            nameOf(sheet)
          )
        }
      />
    </section>
  );
}

interface RollOffProps extends AtNight {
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
