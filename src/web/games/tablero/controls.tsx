import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { DialogButton } from '../../ui/dialog.js';
import { DicePad } from '../../ui/dice.js';
import { Choice, Form } from '../../ui/form.js';
import { listed } from '../../ui/words.js';
import { SIDES } from '../../ui/sides.js';
import { playerOn, squareName } from './match-words.js';

export type Deed = Omit<Models['ActionEntry'], 'id' | 'number'>;

interface Props {
  readonly match: Models['Match'];
  readonly act: (deed: Deed) => void;
}

/** A control for each action that the server says is legal now. Moves are made on the board. */
export function Controls({ match, act }: Props): JSX.Element {
  const button = (words: string, deed: Deed): JSX.Element => (
    <button
      key={words}
      onClick={() => {
        act(deed);
      }}
    >
      {words}
    </button>
  );
  const roll = (dice: number[]): void => {
    act({ type: 'roll', dice });
  };
  const may = (type: Deed['type']): boolean => match.legalActions.includes(type);
  const { claim, rows } = match;

  return (
    <>
      {may('toast') && claim && (
        <fieldset class="buttons">
          <legend>{playerOn(match, claim.side)} may toast the Queen. Which glass?</legend>
          {rows?.map((row, column) =>
            button(squareName(column, row), { type: 'toast', side: claim.side, column }),
          )}
          {may('pick-up') && button('Picked up the dice without calling', { type: 'pick-up' })}
        </fieldset>
      )}
      {may('roll') && (
        <>
          {match.phase === 'start-roll' && <p>Enter the die of {playerOn(match, 'a')} first.</p>}
          <DicePad count={2} onThrow={roll} />
          {button('Throw the dice for us', { type: 'roll', random: true })}
        </>
      )}
      {may('choose-starter') &&
        SIDES.map((side) =>
          button(`${playerOn(match, side)} starts`, { type: 'choose-starter', side }),
        )}
      {may('share') && <Sharing match={match} act={act} />}
      {may('report') && (
        <DialogButton words="End the match">
          {() =>
            SIDES.flatMap((side) => [
              button(`${playerOn(match, side)} won`, { type: 'report', winner: side }),
              button(`${playerOn(match, side)} won with a skunk`, {
                type: 'report',
                winner: side,
                skunk: true,
              }),
              button(`${playerOn(match, side)} resigns`, { type: 'resign', side }),
            ])
          }
        </DialogButton>
      )}
    </>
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
    <Form
      submit="Share the line"
      onSubmit={({ number }) => {
        act({ type: 'share', ...match.legalShares[number('share') ?? 0] });
      }}
    >
      <Choice name="share" label={`Glasses for ${drinkers}`} options={options} />
    </Form>
  );
}
