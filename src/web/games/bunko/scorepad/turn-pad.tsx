import type { JSX } from 'preact';
import { type ScoredTurn, sideOf } from '../../../../client/index.js';
import { Dialog } from '../../../ui/dialog.js';
import { FieldError } from '../../../ui/errors.js';
import { Count, type Entries, Field, Form, Tick } from '../../../ui/form.js';
import { ask } from '../../../ui/questions.js';
import { say } from '../../../ui/words.js';
import type { PlayProps } from './play-props.js';
import { type TableView, clubMarksOf, rulesOf } from './table-view.js';

/** A turn that is being typed. It keeps its round and its side of the bell, whatever rings meanwhile. */
export interface TurnDraft {
  readonly turn: Omit<ScoredTurn, 'points'> & { readonly points?: number };
  readonly view: TableView;
}

/** These cover nearly every turn that has no Bunko or Bunkette. */
const QUICK_POINTS = [0, 1, 2, 3, 4, 5];
const MOST_POINTS = 999;

interface TurnPadProps extends PlayProps {
  /** The turn whose name has been picked. */
  readonly picked: TurnDraft | null;
  readonly onPick: (picked: TurnDraft | null) => void;
  readonly onDraft: (draft: TurnDraft) => void;
}

/** Asks first if another phone has just entered the same turn. */
async function enterTurn(
  { pad, view: { last, round }, names }: PlayProps,
  turn: ScoredTurn,
  view: TableView,
): Promise<void> {
  const isTwin =
    last?.seat === turn.seat && last.number === pad.otherPhones.latestIn(round) && 'points' in last;
  if (
    !isTwin ||
    (await ask(
      `Another phone has just entered ${last.points} for ${names(last.playerId)}. Is this another turn?`,
    ))
  )
    pad.enter(turn, view);
}

/** Who threw, then what her turn was worth. Turns that scored nothing need no entry. */
export function TurnPad(props: TurnPadProps): JSX.Element {
  const { scene, view, names, picked, onPick, onDraft } = props;
  const { bunkoPoints, bunkettePoints } = rulesOf(scene);
  const seat = picked?.turn.seat ?? null;

  const choose = (chosen: number) => () => {
    onPick(chosen === seat ? null : { turn: { seat: chosen }, view: picked?.view ?? view });
  };
  const save = (points: number) => () => {
    if (picked) void enterTurn(props, { ...picked.turn, points }, picked.view);
    onPick(null);
  };
  const draft = (figures: Partial<ScoredTurn>) => () => {
    if (picked) onDraft({ ...picked, turn: { ...figures, ...picked.turn } });
    onPick(null);
  };
  return (
    <div class="turn-pad">
      <div class="who" role="group" aria-label="Whose turn it was">
        {view.tally.seats.map((player, index) => (
          <button
            key={index}
            class={`side-${sideOf(index + 1)}`}
            aria-pressed={seat === index + 1}
            onClick={choose(index + 1)}
          >
            {names(player)}
          </button>
        ))}
      </div>
      <div class="figure" role="group" aria-label="Her points">
        {QUICK_POINTS.map((points) => (
          <button key={points} disabled={seat === null} onClick={save(points)}>
            {points}
          </button>
        ))}
      </div>
      <div class="more">
        <button disabled={seat === null} onClick={draft({})}>
          More
        </button>
        <button disabled={seat === null} onClick={draft({ points: bunkettePoints, bunkettes: 1 })}>
          {say('Bunkette')}
        </button>
        <button disabled={seat === null} onClick={draft({ points: bunkoPoints, bunkos: 1 })}>
          {say('Bunko')}
        </button>
      </div>
    </div>
  );
}

export function TurnForm(props: PlayProps & { draft: TurnDraft; onDone: () => void }): JSX.Element {
  const { scene, names, draft, onDone } = props;
  const { turn, view } = draft;
  const { bunkoPoints, bunkettePoints } = rulesOf(scene);
  const marks = clubMarksOf(scene);

  // The server would say the same, but perhaps not until long after the round.
  const save = ({ number, ticked }: Entries): void => {
    const [points = 0, bunkos = 0, bunkettes = 0] = ['points', 'bunkos', 'bunkettes'].map(number);
    const least = bunkos * bunkoPoints + bunkettes * bunkettePoints;
    if (points < least)
      throw new FieldError('points', say`Her Bunkos and Bunkettes alone are worth ${least}.`);
    if (points > MOST_POINTS) throw new FieldError('points', 'That is too many for one turn.');
    const counts = marks.map(({ key }) => [key, number(`marks.${key}`) ?? 0] as const);
    const own = marks.length > 0 && { marks: Object.fromEntries(counts) };
    void enterTurn(
      props,
      { seat: turn.seat, points, bunkos, bunkettes, wipeout: ticked('wipeout'), ...own },
      view,
    );
    onDone();
  };
  return (
    <Dialog
      title={`The turn of ${names(view.tally.seats[turn.seat - 1] ?? null)}`}
      onClose={onDone}
    >
      <Form submit="Save the turn" onSubmit={save}>
        <Field label="Points of the whole turn" hint={say('Count her Bunkos and Bunkettes in.')}>
          <Count name="points" value={turn.points} required />
        </Field>
        <Field label={say('How many Bunkos')}>
          <Count name="bunkos" value={turn.bunkos} />
        </Field>
        <Field label={say('How many Bunkettes')}>
          <Count name="bunkettes" value={turn.bunkettes} />
        </Field>
        {marks.map(({ key, name }) => (
          <Field key={key} label={name}>
            <Count name={`marks.${key}`} />
          </Field>
        ))}
        {view.scoring?.outcomes.some(({ wipesOut }) => wipesOut) && (
          <Tick name="wipeout" checked={false}>
            {say('It ended in a wipeout')}
          </Tick>
        )}
      </Form>
    </Dialog>
  );
}
