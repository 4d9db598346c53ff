import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import type { NightProps } from '../../desk/context.js';
import { WriteButton, useAction } from '../../ui/actions.js';
import { ErrorNotice } from '../../ui/errors.js';
import { type Entries, Form } from '../../ui/form.js';
import { PlayerChoice } from '../../ui/player-choice.js';
import { useLoaded } from '../../ui/use-loaded.js';
import { counted } from '../../ui/words.js';
import { pairingOf } from './match-words.js';

interface Props extends NightProps {
  readonly here: readonly Models['Player'][];
}

export function Pairing({ client, night, here }: Props): JSX.Element {
  const at = { night: night.id };
  const action = useAction();
  const { value: plan, error } = useLoaded(() => client.readRoundRobin(at), [night.version]);
  const pair = ({ text, clear }: Entries): void => {
    action.run(
      (id) => client.makeMatch(at, { id, players: { a: text('a'), b: text('b') } }),
      clear,
    );
  };

  return (
    <>
      <h2>Pair two players</h2>
      <Form inline submit="Pair them" action={action} onSubmit={pair}>
        <PlayerChoice name="a" label="Side A" players={here} />
        <PlayerChoice name="b" label="Side B" players={here} />
      </Form>
      <h2>Round robin</h2>
      <ErrorNotice error={error} />
      {plan?.complete && <p>Everyone has played everyone.</p>}
      <div class="buttons">
        {plan?.next.map(({ players, names }) => (
          <WriteButton
            key={players.a + players.b}
            primary
            write={(id) => client.makeMatch(at, { id, players })}
          >
            Pair {pairingOf({ names })}
          </WriteButton>
        ))}
        {plan?.players.length === 0 && (
          <WriteButton
            write={(id) =>
              client.planRoundRobin(at, { id, players: here.map((player) => player.id) })
            }
          >
            Plan one for {counted(here.length, 'player')}
          </WriteButton>
        )}
        {!!plan?.players.length && (
          <WriteButton write={() => client.withdrawRoundRobin(at)}>Withdraw the plan</WriteButton>
        )}
      </div>
    </>
  );
}
