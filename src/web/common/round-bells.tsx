import type { JSX } from 'preact';
import type { Client, Models } from '../../client/index.js';
import { Bell } from './bell.js';
import { WriteButton } from './write-button.js';

interface Props {
  readonly client: Client;
  readonly night: string;
  readonly round: Omit<Models['Round'], 'tables'>;
  /** The round after, once it is seated. */
  readonly next?: number;
}

/** The bells that can be rung, or taken back, just now. */
export function RoundBells({ client, night, round, next }: Props): JSX.Element {
  const at = { night, round: round.number };
  const toOpen = round.status === 'seated' ? round.number : next;
  return (
    <>
      {toOpen !== undefined && (
        <WriteButton
          primary
          write={(id) => client.ringBell({ night, round: toOpen }, { id, kind: 'open' })}
        >
          <Bell /> Ring in round {toOpen}
        </WriteButton>
      )}
      {round.status === 'playing' && (
        <WriteButton write={(id) => client.ringBell(at, { id, kind: 'close' })}>
          <Bell /> Ring the closing bell
        </WriteButton>
      )}
      {round.rungByHand && (
        <WriteButton write={() => client.takeBackBell({ ...at, kind: 'close' })}>
          Take back the closing bell
        </WriteButton>
      )}
    </>
  );
}
