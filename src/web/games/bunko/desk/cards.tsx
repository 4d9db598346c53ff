import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Draft, type Models } from '../../../../client/index.js';
import { totalsUnder } from '../../../../games/bunko/rules/figures.js';
import type { BunkoChoices } from '../../../../games/bunko/rules/rules.js';
import { figureIn, markFigure } from '../../../../games/figures.js';
import { type NightProps, nightAddress, useRoster } from '../../../desk/context.js';
import { type Named, NewPlayer } from '../../../desk/new-player.js';
import { Results } from '../../../desk/night/results.js';
import { useAction } from '../../../ui/actions.js';
import { Dialog } from '../../../ui/dialog.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { headingOf } from '../../../ui/figures.js';
import { Count, type Entries, Field, Form, Tick } from '../../../ui/form.js';
import { EntryButton, useSender } from '../../../ui/outbox.js';
import { ask } from '../../../ui/questions.js';
import type { ResultRow } from '../../../ui/results.js';
import { useStored } from '../../../ui/storage.js';
import { counted, nameOf, say } from '../../../ui/words.js';
import { askingFirst } from '../corrections.js';
import { BUNKO_RESULTS } from '../results.js';
import type { Box } from './entry-sheet.js';
import { Pick } from './people.js';

type Totals = Partial<Omit<Models['Sheet'], 'rounds'>>;
type Holder = Totals & { playerId: string; name: string | null };

export const MID_NIGHT =
  'The night is not over. A card stands for her whole night, so rounds that she plays from now on will not count.';

/** Whether the cards that are typed on this device have no wins and losses, and the tick that says so. */
export function usePointsAlone(): [boolean, JSX.Element] {
  const [pointsAlone, keep] = useStored('localStorage', 'points-alone', false);
  const tick = (ticked: boolean): void => {
    keep(() => ticked);
  };
  return [
    pointsAlone,
    <Tick checked={pointsAlone} onTick={tick}>
      Our cards have only a score
    </Tick>,
  ];
}

/** Rounds are being scored, and more are to come. */
export function isMidNight(night: Models['Night'], round: Models['Round'] | null): boolean {
  return (
    night.status === 'playing' && night.round > 0 && !(round?.last && round.status !== 'playing')
  );
}

/** A card that is already in keeps its kind, and every figure that it has. */
export function boxesOf({ rules }: Models['Night'], sheet: Totals, pointsAlone = false): Box[] {
  const card = sheet.fromCard ? sheet : {};
  const alone = card.pointsOnly ?? pointsAlone;
  const required = alone ? ['points'] : ['wins', 'losses', 'bunkos'];
  const isAsked = (name: string): boolean => {
    if (name === 'wins' || name === 'losses') return !alone;
    if (name !== 'wipeouts' || (rules as Models['BunkoHouseRules']).wipeout) return true;
    return figureIn(card, name) !== null;
  };
  return totalsUnder(rules as BunkoChoices)
    .filter(isAsked)
    .map((name) => ({
      name,
      label: name === 'ownPoints' ? 'Her own score' : headingOf(name, rules),
      value: sheet.fromCard ? figureIn(card, name) : undefined,
      required: required.includes(name),
    }));
}

export function cardEntry(
  { id: night, rules }: Models['Night'],
  holder: Holder,
  { number }: { number: Entries['number'] },
): Draft {
  const { marks = [] } = rules as Models['BunkoHouseRules'];
  const card: Models['PaperCard'] = {
    ...Object.fromEntries(totalsUnder({}).map((name) => [name, number(name)])),
    ...(marks.length > 0 && {
      marks: Object.fromEntries(marks.map(({ key }) => [key, number(markFigure(key)) ?? 0])),
    }),
  };
  const result =
    card.wins === undefined
      ? counted(card.points ?? 0, 'point')
      : `${card.wins} to ${card.losses ?? 0}`;
  return {
    label: `the card of ${nameOf(holder)} (${result})`,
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
  const [pointsAlone, choice] = usePointsAlone();
  const enter = async (entries: Entries): Promise<void> => {
    if (action.busy || (midNight && !holder.fromCard && !(await ask(`${say(MID_NIGHT)} Save it?`))))
      return;
    action.run(
      () => submit(cardEntry(night, holder, entries)),
      (saved) => {
        if (saved) onDone();
      },
    );
  };
  return (
    <>
      {!holder.fromCard && choice}
      <Form
        submit="Save the card"
        action={action}
        onSubmit={(entries) => void enter(entries)}
        onUntouched={onDone}
      >
        <p>These totals stand for her whole {say('night')}, in place of her rounds.</p>
        {boxesOf(night, holder, pointsAlone).map(({ label, ...box }) => (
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
