import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Draft, type Models } from '../../../../client/index.js';
import { type NightProps, nightAddress, useRoster } from '../../../desk/context.js';
import { type Named, NewPlayer } from '../../../desk/new-player.js';
import { Results } from '../../../desk/night/results.js';
import { useAction } from '../../../ui/actions.js';
import { Dialog } from '../../../ui/dialog.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { Count, type Entries, Field, Form } from '../../../ui/form.js';
import { EntryButton, useSender } from '../../../ui/outbox.js';
import { ask } from '../../../ui/questions.js';
import type { ResultRow } from '../../../ui/results.js';
import { nameOf } from '../../../ui/words.js';
import { askingFirst } from '../corrections.js';
import { BUNKO_RESULTS } from '../results.js';
import type { Box } from './entry-sheet.js';
import { Pick } from './people.js';

type Totals = Partial<ResultRow> & { wipeouts?: number | null };
type Holder = Totals & { playerId: string; name: string | null };

export const MID_NIGHT =
  'The night is not over. A card stands for her whole night, so rounds that she plays from now on will not count.';

export function hasWipeouts(night: Models['Night']): boolean {
  return (night.rules as Models['BunkoHouseRules']).wipeout === true;
}

/** Rounds are being scored, and more are to come. */
export function isMidNight(night: Models['Night'], round: Models['Round'] | null): boolean {
  return (
    night.status === 'playing' && night.round > 0 && !(round?.last && round.status !== 'playing')
  );
}

export function boxesOf(night: Models['Night'], sheet: Totals): Box[] {
  const card = sheet.fromCard ? sheet : {};
  const wipeouts = hasWipeouts(night) || typeof card.wipeouts === 'number';
  return [
    { name: 'wins', label: 'Wins', value: card.wins, required: true },
    { name: 'losses', label: 'Losses', value: card.losses, required: true },
    { name: 'bunkos', label: 'Bunkos', value: card.bunkos, required: true },
    { name: 'bunkettes', label: 'Bunkettes', value: card.bunkettes },
    { name: 'points', label: 'Points', value: card.points },
    ...(wipeouts ? [{ name: 'wipeouts', label: 'Wipeouts', value: card.wipeouts }] : []),
  ];
}

export function cardEntry(
  night: string,
  holder: Holder,
  { number }: { number: Entries['number'] },
): Draft {
  const card = {
    wins: number('wins') ?? 0,
    losses: number('losses') ?? 0,
    bunkos: number('bunkos') ?? 0,
    bunkettes: number('bunkettes'),
    points: number('points'),
    wipeouts: number('wipeouts'),
  };
  return {
    label: `the card of ${nameOf(holder)} (${card.wins} to ${card.losses})`,
    operation: 'enterCard',
    parameters: { night, player: holder.playerId },
    body: card,
    ...askingFirst([holder.playerId], () => nameOf(holder)),
  };
}

/** The night's score sheets, where each name opens her paper card. */
export function Sheets({
  round,
  ...at
}: NightProps & { round: Models['Round'] | null }): JSX.Element {
  const { night } = at;
  const roster = useRoster(at);
  const [holder, setHolder] = useState<Holder>();
  const midNight = isMidNight(night, round);
  const inNight = new Set(night.players.map(({ id }) => id));
  const absent = roster.value?.filter(({ id }) => !inNight.has(id)) ?? [];
  const close = (): void => {
    setHolder(undefined);
  };
  const openFor = (player?: Named): void => {
    setHolder(player && { playerId: player.id, name: player.name });
  };

  const head = (sheet: ResultRow): JSX.Element => (
    <>
      <button
        type="button"
        class="name"
        aria-haspopup="dialog"
        onClick={() => {
          setHolder(sheet);
        }}
      >
        {nameOf(sheet)}
      </button>
      {sheet.fromCard && (
        <small class="from-card">{midNight ? 'Card: her rounds do not count' : 'Card'}</small>
      )}
    </>
  );
  return (
    <div class="stack bunko-sheets">
      <Results
        {...at}
        source={BUNKO_RESULTS}
        hint="Tap a name to enter her totals from a paper card."
        head={head}
      />
      <section class="card">
        <h2>Paper cards</h2>
        <a class="button" href={nightAddress(night.id, 'cards')}>
          Type in all the cards
        </a>
        <ErrorNotice error={roster.error} />
        <Pick
          label="Played, but is not on the list"
          submit="Enter her card"
          players={absent}
          onPick={(player) => {
            openFor(absent.find(({ id }) => id === player));
          }}
        />
        <NewPlayer
          club={at.club}
          everyone={roster.everyone}
          submit="Add to the club, and enter her card"
          onAdded={openFor}
        />
      </section>
      {holder && (
        <Dialog key={holder.playerId} title={`The card of ${nameOf(holder)}`} onClose={close}>
          <CardForm
            {...at}
            holder={holder}
            midNight={midNight && inNight.has(holder.playerId)}
            onDone={close}
          />
        </Dialog>
      )}
    </div>
  );
}

interface CardProps extends NightProps {
  readonly holder: Holder;
  readonly midNight: boolean;
  readonly onDone: () => void;
}

function CardForm({ holder, midNight, onDone, ...at }: CardProps): JSX.Element {
  const { night } = at;
  const action = useAction();
  const { submit } = useSender();
  const enter = async (entries: Entries): Promise<void> => {
    if (action.busy || (midNight && !holder.fromCard && !(await ask(`${MID_NIGHT} Save it?`))))
      return;
    action.run(
      () => submit(cardEntry(night.id, holder, entries)),
      (saved) => {
        if (saved) onDone();
      },
    );
  };
  return (
    <>
      <Form
        submit="Save the card"
        action={action}
        onSubmit={(entries) => void enter(entries)}
        onUntouched={onDone}
      >
        <p>These totals stand for her whole night, in place of her rounds.</p>
        {boxesOf(night, holder).map(({ label, ...box }) => (
          <Field key={box.name} label={label}>
            <Count {...box} />
          </Field>
        ))}
      </Form>
      {holder.fromCard && (
        <EntryButton
          draft={{
            label: `withdrawing the card of ${nameOf(holder)}`,
            operation: 'withdrawCard',
            parameters: { night: night.id, player: holder.playerId },
            ...askingFirst([holder.playerId], () => nameOf(holder)),
          }}
          then={onDone}
        >
          Withdraw the card, and count her rounds
        </EntryButton>
      )}
    </>
  );
}
