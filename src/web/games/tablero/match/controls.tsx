import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { DialogButton } from '../../../ui/dialog.js';
import { DicePad } from '../../../ui/dice.js';
import { Choice, Form } from '../../../ui/form.js';
import { SIDES } from '../../../ui/sides.js';
import { listed } from '../../../ui/words.js';
import { playerOn, squareName } from '../match-words.js';

export type Deed = Omit<Models['ActionEntry'], 'id' | 'number'>;

interface Props {
  readonly match: Models['Match'];
  /** `label` names the entry while it is being saved. */
  readonly act: (label: string, deed: Deed) => void;
}

function deedButton(
  act: Props['act'],
  words: string,
  deed: Deed,
  label = `"${words}"`,
): JSX.Element {
  return (
    <button
      key={words}
      onClick={() => {
        act(label, deed);
      }}
    >
      {words}
    </button>
  );
}

/** What the match is waiting for, in a space of one size. Moves are made on the board. */
export function Turn({ match, act, busy }: Props & { busy: boolean }): JSX.Element {
  const { legalActions } = match;
  if (legalActions.includes('share')) return <Sharing match={match} act={act} />;
  if (legalActions.includes('choose-starter')) {
    return (
      <div class="turn-controls">
        {SIDES.map((side) =>
          deedButton(act, `${playerOn(match, side)} starts`, { type: 'choose-starter', side }),
        )}
      </div>
    );
  }

  const roll = (dice: number[]): void => {
    act(`the roll of ${listed(dice)}`, { type: 'roll', dice });
  };
  // While an entry is on its way, the next roll may be due already.
  const open = busy || legalActions.includes('roll');
  return (
    <fieldset class="turn-controls" aria-label="Dice" disabled={!open}>
      <DicePad key={open} count={2} onThrow={roll} />
      {deedButton(act, 'Throw the dice for us', { type: 'roll', random: true }, 'the throw')}
    </fieldset>
  );
}

function Sharing({ match, act }: Props): JSX.Element {
  const sides = match.active === 'b' ? SIDES.toReversed() : SIDES;
  const drinkers = listed([...sides.map((side) => playerOn(match, side)), 'the crowd']);
  const options = match.legalShares.map(
    ({ self, opponent, spectators }, index) =>
      [String(index), listed([self, opponent, spectators])] as const,
  );
  return (
    <div class="turn-controls">
      <Form
        submit="Share the line"
        onSubmit={({ number }) => {
          act('the shares', { type: 'share', ...match.legalShares[number('share') ?? 0] });
        }}
      >
        <Choice name="share" label={`Glasses for ${drinkers}`} options={options} />
      </Form>
    </div>
  );
}

export function Toasting({ match, act }: Props): JSX.Element | null {
  const { claim, rows, legalActions } = match;
  if (!claim || !legalActions.includes('toast')) return null;
  return (
    <fieldset class="buttons">
      <legend>{playerOn(match, claim.side)} may toast the Queen. Which glass?</legend>
      {rows?.map((row, column) =>
        deedButton(
          act,
          squareName(column, row),
          { type: 'toast', side: claim.side, column },
          'the toast',
        ),
      )}
      {legalActions.includes('pick-up') &&
        deedButton(act, 'Picked up the dice without calling', { type: 'pick-up' })}
    </fieldset>
  );
}

export function EndMatch({ match, act }: Props): JSX.Element {
  const words = 'End the match';
  if (!match.legalActions.includes('report')) return <button disabled>{words}</button>;
  return (
    <DialogButton words={words}>
      {(close) => {
        const end: Props['act'] = (label, deed) => {
          close();
          act(label, deed);
        };
        return SIDES.map((side) => {
          const name = playerOn(match, side);
          return (
            <div key={side} class={`buttons endings side-${side}`}>
              {deedButton(end, `${name} won`, { type: 'report', winner: side })}
              {deedButton(end, `${name} won with a skunk`, {
                type: 'report',
                winner: side,
                skunk: true,
              })}
              {deedButton(end, `${name} resigns`, { type: 'resign', side })}
            </div>
          );
        });
      }}
    </DialogButton>
  );
}
