import type { JSX } from 'preact';
import { type NightProps, useRoster } from '../../../desk/context.js';
import { NewPlayer } from '../../../desk/new-player.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { Form } from '../../../ui/form.js';
import { useSender } from '../../../ui/outbox.js';
import { PlayerChoice } from '../../../ui/player-choice.js';
import { counted, nameOf, namesOf, say } from '../../../ui/words.js';
import { joining } from '../seating.js';

export function People(at: NightProps): JSX.Element {
  const { club, night } = at;
  const roster = useRoster(at);
  const { outbox } = useSender();
  const here = night.players.filter(({ left }) => !left);
  const ids = new Set(here.map(({ id }) => id));
  const absent = roster.value?.filter(({ id }) => !ids.has(id)) ?? [];
  const names = namesOf([...here, ...absent]);

  const join = (player: string, name = names(player)): void => {
    outbox.add(joining(night.id, player, name));
  };
  const leave = (player: string): void => {
    outbox.add({
      label: `${names(player)} as gone home`,
      operation: 'leaveNight',
      parameters: { night: night.id, player },
    });
  };
  return (
    <section class="card">
      <h2>Coming and going</h2>
      <p role="status">
        {counted(here.length, 'player')}. A change takes effect from the next opening bell.
      </p>
      <ErrorNotice error={roster.error} />
      <Pick
        label="Has just arrived"
        submit={say('Add to the night')}
        players={absent}
        onPick={join}
      />
      <NewPlayer
        club={club}
        everyone={roster.everyone}
        submit={say('Add to the club and the night')}
        onAdded={(player) => {
          join(player.id, nameOf(player));
        }}
      />
      <Pick
        label="Is going home"
        submit={say('Take off the night')}
        players={here}
        onPick={leave}
      />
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
