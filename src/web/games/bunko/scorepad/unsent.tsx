import type { JSX } from 'preact';
import type { Tap } from '../../../../client/index.js';
import { counted } from '../../../ui/words.js';
import { OUTCOME_WORDS } from '../words.js';
import type { Pad } from './use-pad.js';

export function tapWords({ thrown }: Tap): string {
  if (!thrown) return 'Undo';
  return 'dice' in thrown ? thrown.dice.join('-') : OUTCOME_WORDS[thrown.outcome];
}

/** Always one line high, so that the buttons never move under a finger. */
export function Unsent({ pad: { queue, connected } }: { pad: Pad }): JSX.Element {
  const { waiting, refused, durable } = queue;
  if (connected) {
    const settled = refused.length > 0 ? '⚠ Some taps were not taken' : '✓ Every tap is sent';
    return <p class="link">{waiting.length > 0 ? 'Sending…' : settled}</p>;
  }
  if (waiting.length === 0) {
    return (
      <p class="link lost" role="status">
        ⚠ Offline. You can keep tapping.
      </p>
    );
  }
  return (
    <details class="link lost">
      <summary>
        <span role="status">⚠ Offline: {counted(waiting.length, 'tap')} not sent</span>
      </summary>
      <p>
        {durable ? 'They are saved on this phone.' : 'This phone cannot save them: do not reload.'}{' '}
        They will be sent when the connection is back.
      </p>
      <p>{waiting.map(tapWords).join(', ')}</p>
    </details>
  );
}
