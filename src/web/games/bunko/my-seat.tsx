import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { useAction } from '../../ui/actions.js';
import { read, useRead } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { useNight } from '../../ui/feeds.js';
import { Count, Field, Form } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { useSender } from '../../ui/outbox.js';
import { counted, say } from '../../ui/words.js';
import type { OwnPlayProps } from '../definition.js';
import { boxesOf, cardEntry, usePointsAlone } from './desk/cards.js';
import { movesTo, seatsToTake } from './moves.js';
import { BUNKO_SEATING, SEATING_EVENTS } from './seating.js';

const EVENTS = [...SEATING_EVENTS, 'TallyReported', 'CardEntered', 'CardWithdrawn'] as const;

/** On her own page: where she sits, and the ways to her scorepad and her card. */
export function MySeat({ client, night, player }: OwnPlayProps): JSX.Element {
  const { scene, error } = useNight(client, night.id, { types: EVENTS });
  const { value: sheet } = useRead(read(client, 'readSheet', { night: night.id, player }));
  if (!scene?.round) return <Loading error={error} />;

  const { round } = scene;
  const seat = movesTo(seatsToTake(scene) ?? round).find(({ playerId }) => playerId === player);
  const mayBeOnPaper =
    sheet?.rounds.length === 0 &&
    round.tables.every(({ reported, nextRoll }) => !reported && nextRoll === 1);
  return (
    <>
      <p class="lead" role="status">
        <b>{sheet?.fromCard ? cardWords(sheet) : BUNKO_SEATING.placeOf(scene, player)}</b>
      </p>
      <div class="buttons">
        {seat && (
          <a class="button primary" href={`/table/${night.id}/${seat.table}?player=${player}`}>
            My table
          </a>
        )}
        {mayBeOnPaper && (!sheet.fromCard || sheet.ownCard) && (
          <DialogButton words="My card">
            {(close) => <MyCard night={night} sheet={sheet} onDone={close} />}
          </DialogButton>
        )}
      </div>
    </>
  );
}

function cardWords({ wins, losses }: Models['Sheet']): string {
  return `Your card is in: ${counted(wins, 'win')} and ${counted(losses, 'loss', 'losses')}.`;
}

interface CardProps {
  readonly night: Models['Night'];
  readonly sheet: Models['Sheet'];
  readonly onDone: () => void;
}

function MyCard({ night, sheet, onDone }: CardProps): JSX.Element {
  const action = useAction();
  const { submit } = useSender();
  const [pointsAlone, choice] = usePointsAlone();
  return (
    <Form
      submit="Hand in my card"
      action={action}
      onUntouched={onDone}
      onSubmit={(entries) => {
        action.run(
          () => submit(cardEntry(night, sheet, entries)),
          (saved) => {
            if (saved) onDone();
          },
        );
      }}
    >
      <p>If you play on paper, enter your totals for the whole {say('night')}.</p>
      {!sheet.fromCard && choice}
      {boxesOf(night, sheet, pointsAlone).map(({ label, ...box }) => (
        <Field key={box.name} label={label}>
          <Count {...box} />
        </Field>
      ))}
    </Form>
  );
}
