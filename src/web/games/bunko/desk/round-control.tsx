import type { JSX } from 'preact';
import { type Models, serverClock } from '../../../../client/index.js';
import type { NightProps } from '../../../desk/context.js';
import { WriteButton } from '../../../ui/actions.js';
import { Die } from '../../../ui/dice.js';
import { EntryButton } from '../../../ui/outbox.js';
import { listed, say } from '../../../ui/words.js';
import {
  ClosingBell,
  ConfirmBell,
  OpeningBell,
  TakeBackClosingBell,
  ringing,
  takingBack,
} from '../bells.js';
import { Countdown } from '../countdown.js';
import { silentTables, tablesStillOut } from '../moves.js';
import { targetWord } from '../words.js';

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
  const { number, status, closesAt } = round;
  const untouched = round.tables.every(
    ({ points, reported }) => !reported && !points?.a && !points?.b,
  );
  const bells = { night, round, next: next?.number };
  return (
    <section class="card">
      <header class="spread">
        <h2>Round {number}</h2>
        {status === 'playing' && closesAt && (
          <Countdown until={closesAt} clock={serverClock(client.connection)} />
        )}
        <p class="target">
          <b>{targetWord(round.target)}</b>
          <Die face={round.target} />
        </p>
      </header>
      {/* Each bell keeps its place, so that a second press on a slow link cannot ring the other. */}
      <div class="desk-bells">
        <div class="stack">
          <OpeningBell {...bells} />
        </div>
        <div class="stack">
          <ClosingBell {...bells} />
        </div>
      </div>
      <p class="lead" role="status">
        {stateOf(round)}
      </p>
      <div key={`${number} ${status}`} class="buttons">
        {silentTables(round).map((tally) => (
          <ConfirmBell key={tally.table} night={night} round={number} tally={tally} />
        ))}
        <TakeBackClosingBell {...bells} />
        {status === 'playing' && untouched && (
          <EntryButton draft={takingBack(night, number, 'open')}>
            Take back the opening bell
          </EntryButton>
        )}
        {status === 'seated' && (
          <WriteButton
            ask="Take back the start? The seats will be drawn afresh when you start again."
            write={() => client.takeBackStart({ night })}
          >
            Take back the start
          </WriteButton>
        )}
        {status === 'closing' && !round.last && (
          <EntryButton
            ask="Tables that are still out will count for nobody until you mend their result. Go on?"
            draft={ringing(night, number + 1, 'open', true)}
          >
            Go on to round {number + 1} without them
          </EntryButton>
        )}
      </div>
    </section>
  );
}

function stateOf(round: Models['Round']): string {
  if (round.status === 'seated') return 'The seats are drawn. Ring when everyone is sitting.';
  if (round.status === 'playing') return 'The tables are rolling.';
  const silent = silentTables(round).map(({ table }) => table);
  const silence =
    silent.length > 0
      ? ` No word from table ${listed(silent)} since the bell: a phone there may hold more taps. Ask for the score.`
      : '';
  const out = tablesStillOut(round);
  if (out.length > 0) return `The bell has rung. Still out: table ${listed(out)}.${silence}`;
  return round.last
    ? say('That was the last round. Finish the night below.')
    : 'Every table is in. Ring when everyone has moved.';
}
