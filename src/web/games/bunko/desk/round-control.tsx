import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import type { NightProps } from '../../../desk/context.js';
import { WriteButton } from '../../../ui/actions.js';
import { Die } from '../../../ui/dice.js';
import { listed } from '../../../ui/words.js';
import { targetWord } from '../words.js';
import { RoundBells } from '../bells.js';
import { tablesStillOut } from '../moves.js';

export interface RoundProps extends NightProps {
  readonly round: Models['Round'];
  readonly next: Models['Round'] | null;
}

export function RoundControl({
  client,
  night: { id: night },
  round,
  next,
}: RoundProps): JSX.Element {
  const { number, status } = round;
  const untouched = round.tables.every(
    ({ points, reported }) => !reported && !points?.a && !points?.b,
  );
  return (
    <section class="card">
      <header class="spread">
        <h2>Round {number}</h2>
        <p class="target">
          <b>{targetWord(round.target)}</b>
          <Die face={round.target} />
        </p>
      </header>
      <p class="lead" role="status">
        {stateOf(round)}
      </p>
      <div class="buttons">
        <RoundBells client={client} night={night} round={round} next={next?.number} />
        {status === 'playing' && untouched && (
          <WriteButton write={() => client.takeBackBell({ night, round: number, kind: 'open' })}>
            Take back the opening bell
          </WriteButton>
        )}
        {status === 'closing' && !round.last && (
          <WriteButton
            ask="Tables that are still out will count for nobody until you mend their result. Go on?"
            write={(id) =>
              client.ringBell({ night, round: number + 1 }, { id, kind: 'open', force: true })
            }
          >
            Go on to round {number + 1} without them
          </WriteButton>
        )}
      </div>
    </section>
  );
}

function stateOf(round: Models['Round']): string {
  if (round.status === 'seated') return 'The seats are drawn. Ring when everyone is sitting.';
  if (round.status === 'playing') return 'The tables are rolling.';
  if (round.status === 'closing')
    return `The bell has rung. Still out: table ${listed(tablesStillOut(round))}.`;
  return round.last
    ? 'That was the last round. Finish the night below.'
    : 'Every table is in. Ring when everyone has moved.';
}
