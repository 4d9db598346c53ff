import type { JSX } from 'preact';
import { Die } from '../../../ui/dice.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { LoadingScreen } from '../../../ui/loading-screen.js';
import { useAwake } from '../../../ui/use-awake.js';
import { targetWord } from '../words.js';
import { Play } from './play.js';
import { RefusedTaps } from './refused-taps.js';
import { Unsent } from './unsent.js';
import { type Pad, type PadProps, usePad } from './use-pad.js';

export function Scorepad(place: PadProps): JSX.Element {
  const pad = usePad(place);
  useAwake();
  const { view, queue, table } = pad;
  if (!view) return <LoadingScreen error={pad.error} offline={!pad.connected} />;

  const { round, tally } = view;
  return (
    <main class="column scorepad">
      <header class="spread">
        <h1>Table {table}</h1>
        {round && (
          <p class="target">
            <span>
              Round {round.number}
              <b>{targetWord(round.target)}</b>
            </span>
            <Die face={round.target} />
          </p>
        )}
      </header>
      <Unsent pad={pad} />
      <ErrorNotice error={pad.error} />
      {queue.refused.map((refusal) => (
        <RefusedTaps key={refusal.id} pad={pad} refusal={refusal} />
      ))}
      {round && tally ? (
        <Play key={round.number} pad={pad} view={view} round={round} tally={tally} />
      ) : (
        <p class="notice">{whyIdle(pad)}</p>
      )}
    </main>
  );
}

function whyIdle({ view, table }: Pad): string {
  if (view?.round) return `Nobody sits at table ${table} in this round.`;
  if (view?.status === 'scheduled') return 'The night has not started yet.';
  return view?.status === 'cancelled' ? 'The night is cancelled.' : 'This night has no scorepads.';
}
