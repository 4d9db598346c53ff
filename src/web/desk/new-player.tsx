import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { useAction } from '../ui/actions.js';
import { type Entries, Field, Form } from '../ui/form.js';
import type { DeskProps } from './context.js';

interface Props extends DeskProps {
  readonly submit: string;
  readonly onAdded: (player: Models['Player']) => void;
}

export function NewPlayer({ client, club, submit, onAdded }: Props): JSX.Element {
  const action = useAction();
  const add = ({ text, clear }: Entries): void => {
    action.run(
      (id) => client.makePlayer({ club: club.id }, { id, name: text('name') }),
      (player) => {
        clear();
        onAdded(player);
      },
    );
  };
  return (
    <Form submit={submit} inline action={action} onSubmit={add}>
      <Field label="Someone new">
        <input name="name" required autocomplete="off" />
      </Field>
    </Form>
  );
}
