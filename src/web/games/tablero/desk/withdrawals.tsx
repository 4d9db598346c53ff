import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { WriteButton } from '../../../ui/actions.js';
import { PlayerChoice } from '../../../ui/player-choice.js';
import { nameOf } from '../../../ui/words.js';
import { WriteForm } from '../../../ui/write-form.js';
import type { PairingProps } from './pairing.js';

export function Withdrawals({
  client,
  night,
  onChanged,
  plan: { players, withdrawnIds },
}: PairingProps & { plan: Models['KnockOut'] }): JSX.Element {
  const withdrawn = players.filter(({ id }) => withdrawnIds.includes(id));
  return (
    <>
      {withdrawn.length > 0 && (
        <ul class="rows" aria-label="Withdrawn">
          {withdrawn.map((player) => (
            <li key={player.id}>
              <span>{nameOf(player)} withdrew</span>
              <WriteButton
                label={`Put her back: ${nameOf(player)}`}
                write={() => client.reinstateEntrant({ night: night.id, player: player.id })}
                then={onChanged}
              >
                Put her back
              </WriteButton>
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>Someone has not come, or has gone home</summary>
        <p>Her next opponent has a walkover, which is no win or loss.</p>
        <WriteForm
          inline
          submit="Withdraw her"
          // The form would show the answer's warnings, which stand above the bracket already.
          write={async ({ text }, id) => {
            await client.withdrawEntrant({ night: night.id, player: text('player') }, { id });
          }}
          then={(_, { clear }) => {
            clear();
            return onChanged();
          }}
        >
          <PlayerChoice
            name="player"
            label="Who is out?"
            players={players.filter((player) => !withdrawn.includes(player))}
          />
        </WriteForm>
      </details>
    </>
  );
}
