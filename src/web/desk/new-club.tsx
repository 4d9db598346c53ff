import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../client/index.js';
import { useAction } from '../ui/actions.js';
import { type Entries, Field, Form, Tick } from '../ui/form.js';

interface Props {
  readonly client: Client;
  readonly onKey: (key: string) => void;
}

export function NewClub({ client, onKey }: Props): JSX.Element {
  const action = useAction();
  const [isPublic, setPublic] = useState(false);
  const [key, setKey] = useState<string | null>(null);

  const found = ({ text }: Entries): void => {
    const details = { name: text('name'), timeZone: text('zone'), currency: text('currency') };
    action.run(async (id) => {
      const club = await client.makeClub({}, { id, ...details, public: isPublic });
      // A repeat does not show the key again.
      return (
        club.organiserKey ?? (await client.makeKey({ club: club.id }, { role: 'organiser' })).key
      );
    }, setKey);
  };
  const carryOn = (): void => {
    if (key !== null) onKey(key);
  };

  return (
    <main class="column narrow">
      <h1>{key === null ? 'Make your club' : "Your organiser's key"}</h1>
      <section class="card">
        {key === null ? (
          <Form submit="Make the club" action={action} onSubmit={found}>
            <Field label="The club's name">
              <input name="name" required />
            </Field>
            <Field label="Time zone">
              <input
                name="zone"
                required
                defaultValue={Intl.DateTimeFormat().resolvedOptions().timeZone}
              />
            </Field>
            <Field label="Currency of its prizes">
              <input name="currency" required defaultValue="USD" />
            </Field>
            <Tick checked={isPublic} onTick={setPublic}>
              Anyone with a link may see names and scores
            </Tick>
          </Form>
        ) : (
          <Form submit="I have saved it" onSubmit={carryOn}>
            <p>Save it somewhere safe now. It opens the desk, and it is shown only this once.</p>
            <code>{key}</code>
          </Form>
        )}
      </section>
    </main>
  );
}
