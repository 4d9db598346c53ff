import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { FieldError } from '../ui/errors.js';
import { type Entries, Form, TextField } from '../ui/form.js';
import { useSender } from '../ui/outbox.js';
import { ask } from '../ui/questions.js';
import { hostedNight } from './context.js';

export type Named = Pick<Models['Player'], 'id' | 'name'>;

interface FormProps {
  readonly submit: string;
  /** The whole roster, the inactive too. */
  readonly everyone: readonly (Named & { active: boolean })[];
  /** With `isNamesake`, she has said that this is not the one on the roster. */
  readonly onNew: (name: string, isNamesake: boolean) => void;
  readonly onKnown: (player: Named) => void;
}

/** The box empties at once, so she can type the next name while the last is on its way. */
export function NameForm({ submit, everyone, onNew, onKnown }: FormProps): JSX.Element {
  const take = async (name: string): Promise<void> => {
    const same = findNamed(everyone, name);
    if (same && !(await isSomeoneElse(same))) onKnown(same);
    else onNew(name, same !== undefined);
  };
  const add = ({ text, clear }: Entries): void => {
    const name = text('name');
    if (name === '') throw new FieldError('name', 'Type her name.');
    clear();
    void take(name);
  };
  return (
    <Form submit={submit} inline onSubmit={add}>
      <TextField label="Someone new" name="name" required />
    </Form>
  );
}

export function findNamed<Player extends Named>(
  players: readonly Player[],
  name: string,
): Player | undefined {
  return players.find((each) => each.name?.localeCompare(name, [], { sensitivity: 'base' }) === 0);
}

function isSomeoneElse({ name, active }: FormProps['everyone'][number]): Promise<boolean> {
  return ask(
    `${String(name)} is on the roster already${active ? '' : ', as inactive'}. Is this someone else?`,
    { title: 'The same name twice', yes: 'Yes, add another', no: 'No, it is her' },
  );
}

interface Props extends Pick<FormProps, 'submit' | 'everyone'> {
  readonly club: Models['Club'];
  /** Called at once, with whoever she proves to be. Entries about her follow the one that adds her. */
  readonly onAdded?: (player: Named) => void;
}

export function NewPlayer({ club, submit, everyone, onAdded }: Props): JSX.Element {
  const { outbox, pending } = useSender();
  const unsent = pending.flatMap((entry) =>
    ['makePlayer', 'addWalkIn'].includes(entry.operation)
      ? { id: entry.id, name: entry.label, active: true }
      : [],
  );
  const add = (name: string, namesake: boolean): void => {
    // A host adds no members. Her guests join the roster as substitutes.
    const night = hostedNight();
    const id = outbox.add(
      night
        ? { label: name, operation: 'addWalkIn', parameters: { night }, body: { name, namesake } }
        : { label: name, operation: 'makePlayer', parameters: { club: club.id }, body: { name } },
    );
    onAdded?.({ id, name });
  };
  return (
    <NameForm
      submit={submit}
      everyone={[...everyone, ...unsent]}
      onNew={add}
      onKnown={(player) => onAdded?.(player)}
    />
  );
}
