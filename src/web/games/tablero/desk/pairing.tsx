import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { type NightProps, useRoster } from '../../../desk/context.js';
import { WriteButton } from '../../../ui/actions.js';
import { ErrorNotice, FieldError } from '../../../ui/errors.js';
import { PlayerChoice } from '../../../ui/player-choice.js';
import { WriteForm } from '../../../ui/write-form.js';
import { pairingOf } from '../match-words.js';

export interface PairingProps extends NightProps {
  /** A button stays busy until this is settled, so that it cannot be pressed again meanwhile. */
  readonly onChanged: () => Promise<void>;
}

export function Pairing({
  client,
  night,
  onChanged,
  players,
}: PairingProps & { players: readonly Models['Player'][] }): JSX.Element {
  const correction = night.status === 'finished';
  return (
    <WriteForm
      inline
      submit="Pair them"
      write={({ text }, id) => {
        const [a, b] = [text('players.a'), text('players.b')];
        if (a === b) throw new FieldError('players.b', 'Choose two different players.');
        return client.makeMatch({ night: night.id }, { id, players: { a, b }, correction });
      }}
      then={(_, { clear }) => {
        clear();
        return onChanged();
      }}
    >
      <PlayerChoice name="players.a" label="Side A" players={players} />
      <PlayerChoice name="players.b" label="Side B" players={players} />
    </WriteForm>
  );
}

export function ForgottenMatch(at: PairingProps): JSX.Element {
  const { value: players = [], error } = useRoster(at);
  return (
    <details class="card">
      <summary>Add a forgotten match</summary>
      <ErrorNotice error={error} />
      <Pairing {...at} players={players} />
    </details>
  );
}

const MOST_NEXT = 8;

/** A button for each planned match that can begin now. */
export function NextUp({
  client,
  night,
  onChanged,
  next,
}: PairingProps & { next: readonly Models['Fixture'][] }): JSX.Element | null {
  if (next.length === 0 || night.status === 'finished') return null;
  const buttons = next.map(({ players, names }) => (
    <WriteButton
      key={players.a + players.b}
      write={(id) => client.makeMatch({ night: night.id }, { id, players, planned: true })}
      then={onChanged}
    >
      Pair {pairingOf({ names })}
    </WriteButton>
  ));
  return (
    <>
      <div class="next-up">{buttons.slice(0, MOST_NEXT)}</div>
      {next.length > MOST_NEXT && (
        <details>
          <summary>{next.length - MOST_NEXT} more can begin</summary>
          <div class="next-up">{buttons.slice(MOST_NEXT)}</div>
        </details>
      )}
    </>
  );
}
