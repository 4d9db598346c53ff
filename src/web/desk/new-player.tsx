import type { JSX } from 'preact';
import { type Models, everyItem } from '../../client/index.js';
import { QueueStatus, useQueue } from '../ui/actions.js';
import { FieldError } from '../ui/errors.js';
import { type Entries, Form, TextField } from '../ui/form.js';
import { ask } from '../ui/questions.js';
import type { DeskProps } from './context.js';

interface Props extends DeskProps {
  readonly submit: string;
  /** For a guest, who is not to be asked about every night. */
  readonly substitute?: boolean;
  /** If it gives a promise, the next name waits for it. */
  readonly onAdded: (player: Models['Player']) => unknown;
}

/** The box empties at once, so she can type the next name while the last is on its way. */
export function NewPlayer({ client, club, submit, substitute, onAdded }: Props): JSX.Element {
  const queue = useQueue();
  const at = { club: club.id };

  const add = ({ text, clear }: Entries): void => {
    const name = text('name');
    if (name === '') throw new FieldError('name', 'Type her name.');
    clear();
    let wanted: boolean | undefined;
    queue.add(
      name,
      async (id) => {
        wanted ??= await isAnother(
          name,
          await everyItem(client.listPlayers, { ...at, search: name }),
        );
        return wanted ? client.makePlayer(at, { id, name, substitute }) : null;
      },
      (player) => player && onAdded(player),
    );
  };
  return (
    <>
      <Form submit={submit} inline onSubmit={add}>
        <TextField label="Someone new" name="name" required />
      </Form>
      <QueueStatus queue={queue} />
    </>
  );
}

async function isAnother(name: string, roster: Models['Player'][]): Promise<boolean> {
  const same = roster.find(
    (player) => player.name?.localeCompare(name, [], { sensitivity: 'base' }) === 0,
  );
  if (!same) return true;
  return ask(
    `${same.name ?? name} is on the roster already${same.active ? '' : ', as inactive'}. Is this someone else?`,
    {
      title: 'The same name twice',
      yes: 'Yes, add another',
      no: 'No, it is her',
    },
  );
}
