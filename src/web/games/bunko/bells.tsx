import type { JSX } from 'preact';
import type { Draft, Models } from '../../../client/index.js';
import { EntryButton } from '../../ui/outbox.js';

export function Bell(): JSX.Element {
  return (
    <svg class="bell" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 1.5a1.7 1.7 0 0 0-1.7 1.8C7 4.1 5.5 6.9 5.5 10c0 4-1 5.2-2.6 6.7-.7.7-.3 1.8.7 1.8h16.8c1 0 1.4-1.1.7-1.8-1.6-1.5-2.6-2.7-2.6-6.7 0-3.1-1.5-5.9-4.8-6.7A1.7 1.7 0 0 0 12 1.5ZM9.2 20a2.8 2.8 0 0 0 5.6 0Z" />
    </svg>
  );
}

interface Props {
  readonly night: string;
  readonly round: Omit<Models['Round'], 'tables'>;
  /** The round after, once it is seated. */
  readonly next?: number;
}

type Kind = 'open' | 'close';

const BELL_WORDS = { open: 'the opening bell', close: 'the closing bell' };

export function ringing(night: string, round: number, kind: Kind, force?: true): Draft {
  const label = `${BELL_WORDS[kind]} of round ${round}`;
  return { label, operation: 'ringBell', parameters: { night, round }, body: { kind, force } };
}

export function takingBack(night: string, round: number, kind: Kind): Draft {
  const label = `taking back ${BELL_WORDS[kind]} of round ${round}`;
  return { label, operation: 'takeBackBell', parameters: { night, round, kind } };
}

function roundToOpen({ round, next }: Props): number | undefined {
  return round.status === 'seated' ? round.number : next;
}

export function OpeningBell(props: Props): JSX.Element {
  const { night, round } = props;
  const toOpen = roundToOpen(props);
  return (
    <EntryButton
      key={toOpen}
      primary={toOpen !== undefined}
      disabled={toOpen === undefined}
      draft={ringing(night, toOpen ?? round.number, 'open')}
    >
      <Bell /> {toOpen === undefined ? 'Ring in the next round' : `Ring in round ${toOpen}`}
    </EntryButton>
  );
}

export function ClosingBell({ night, round }: Props): JSX.Element {
  return (
    <EntryButton
      key={round.number}
      disabled={round.status !== 'playing'}
      draft={ringing(night, round.number, 'close')}
    >
      <Bell /> Ring the closing bell
    </EntryButton>
  );
}

export function TakeBackClosingBell({ night, round }: Props): JSX.Element | null {
  if (!round.rungByHand) return null;
  return (
    <EntryButton draft={takingBack(night, round.number, 'close')}>
      Take back the closing bell
    </EntryButton>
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

interface ConfirmProps {
  readonly night: string;
  readonly round: number;
  readonly tally: Models['Tally'];
}

/** Someone's word that a silent table has no more to send. */
export function ConfirmBell({ night, round, tally: { table, points } }: ConfirmProps): JSX.Element {
  return (
    <EntryButton
      draft={{
        label: `confirming table ${table} in round ${round}`,
        operation: 'confirmBell',
        parameters: { night, round, table },
      }}
    >
      Table {table} is right at {points?.a} to {points?.b}
    </EntryButton>
  );
}
