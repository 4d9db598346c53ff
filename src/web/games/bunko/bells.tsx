import type { JSX } from 'preact';
import type { Client, Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';

export function Bell(): JSX.Element {
  return (
    <svg class="bell" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 1.5a1.7 1.7 0 0 0-1.7 1.8C7 4.1 5.5 6.9 5.5 10c0 4-1 5.2-2.6 6.7-.7.7-.3 1.8.7 1.8h16.8c1 0 1.4-1.1.7-1.8-1.6-1.5-2.6-2.7-2.6-6.7 0-3.1-1.5-5.9-4.8-6.7A1.7 1.7 0 0 0 12 1.5ZM9.2 20a2.8 2.8 0 0 0 5.6 0Z" />
    </svg>
  );
}

interface Props {
  readonly client: Client;
  readonly night: string;
  readonly round: Omit<Models['Round'], 'tables'>;
  /** The round after, once it is seated. */
  readonly next?: number;
  /** The `whileBusy` of the closing bell. */
  readonly whileClosing?: () => () => void;
  readonly onAnswer?: (round: Models['Round']) => void;
}

function roundToOpen({ round, next }: Props): number | undefined {
  return round.status === 'seated' ? round.number : next;
}

export function OpeningBell(props: Props): JSX.Element {
  const { client, night, round, onAnswer } = props;
  const toOpen = roundToOpen(props);
  return (
    <WriteButton
      key={toOpen}
      primary={toOpen !== undefined}
      disabled={toOpen === undefined}
      write={(id) =>
        client.ringBell({ night, round: toOpen ?? round.number }, { id, kind: 'open' })
      }
      then={onAnswer}
    >
      <Bell /> {toOpen === undefined ? 'Ring in the next round' : `Ring in round ${toOpen}`}
    </WriteButton>
  );
}

export function ClosingBell({ client, night, round, whileClosing, onAnswer }: Props): JSX.Element {
  return (
    <WriteButton
      key={round.number}
      disabled={round.status !== 'playing'}
      whileBusy={whileClosing}
      write={(id) => client.ringBell({ night, round: round.number }, { id, kind: 'close' })}
      then={onAnswer}
    >
      <Bell /> Ring the closing bell
    </WriteButton>
  );
}

export function TakeBackClosingBell({ client, night, round, onAnswer }: Props): JSX.Element | null {
  if (!round.rungByHand) return null;
  return (
    <WriteButton
      write={() => client.takeBackBell({ night, round: round.number, kind: 'close' })}
      then={onAnswer}
    >
      Take back the closing bell
    </WriteButton>
  );
}

/** Only the bells that can be rung, or taken back, just now. */
export function RoundBells(props: Props): JSX.Element {
  return (
    <>
      {roundToOpen(props) !== undefined && <OpeningBell {...props} />}
      {props.round.status === 'playing' && <ClosingBell {...props} />}
      <TakeBackClosingBell {...props} />
    </>
  );
}
