import type { JSX } from 'preact';
import { type NightProps, useRoster } from '../../../desk/context.js';
import { NewPlayer } from '../../../desk/new-player.js';
import { QueueStatus, useQueue } from '../../../ui/actions.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { Form } from '../../../ui/form.js';
import { PlayerChoice } from '../../../ui/player-choice.js';
import { counted, nameOf, namesOf } from '../../../ui/words.js';

export function People(at: NightProps): JSX.Element {
  const { client, night } = at;
  const roster = useRoster(at);
  const queue = useQueue();
  const here = night.players.filter(({ left }) => !left);
  const ids = new Set(here.map(({ id }) => id));
  const absent = roster.value?.filter(({ id }) => !ids.has(id)) ?? [];
  const names = namesOf([...here, ...absent]);

  const join = (player: string, name = names(player)): void => {
    queue.add(name, (id) => client.joinNight({ night: night.id, player }, { id }), roster.refresh);
  };
  const leave = (player: string): void => {
    queue.add(names(player), () => client.leaveNight({ night: night.id, player }));
  };
  return (
    <section class="card">
      <h2>Coming and going</h2>
      <p role="status">
        {counted(here.length, 'player')}. A change takes effect from the next opening bell.
      </p>
      <ErrorNotice error={roster.error} />
      <Pick label="Has just arrived" submit="Add to the night" players={absent} onPick={join} />
      <NewPlayer
        {...at}
        submit="Add to the club and the night"
        onAdded={(player) => {
          join(player.id, nameOf(player));
        }}
      />
      <Pick label="Is going home" submit="Take off the night" players={here} onPick={leave} />
      <QueueStatus queue={queue} />
    </section>
  );
}

interface PickProps {
  readonly label: string;
  readonly submit: string;
  readonly players: readonly { id: string; name: string | null }[];
  readonly onPick: (player: string) => void;
}

export function Pick({ label, submit, players, onPick }: PickProps): JSX.Element | null {
  if (players.length === 0) return null;
  return (
    <Form
      inline
      submit={submit}
      onSubmit={({ text, clear }) => {
        onPick(text('player'));
        clear();
      }}
    >
      <PlayerChoice name="player" label={label} players={players} />
    </Form>
  );
}
