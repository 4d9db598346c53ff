import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client, Models } from '../../client/index.js';
import { useRead } from '../ui/cache.js';
import { needsKey } from '../ui/errors.js';
import { type Entries, Field } from '../ui/form.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { memberships, remember } from '../ui/memberships.js';
import { withKey } from '../ui/page.js';
import { useStored } from '../ui/storage.js';
import { WriteForm } from '../ui/write-form.js';

/** Where the link in the group chat leads. */
export function JoinPage({ client }: { client: Client }): JSX.Element {
  const { value: club, error } = useRead({
    name: 'clubToJoin',
    of: {},
    load: async () => client.readClub({ club: (await client.readMe({})).clubId ?? '' }),
  });
  if (needsKey(error))
    return (
      <LoadingScreen
        error={new Error('This link no longer works. Ask the organiser for the new one.')}
      />
    );
  if (!club) return <LoadingScreen error={error} />;

  const known = memberships().find(({ clubId }) => clubId === club.id);
  return (
    <main class="column narrow">
      <h1>
        Join <bdi>{club.name}</bdi>
      </h1>
      {known && (
        <section class="card">
          <p>You have been here before, on this device.</p>
          <a class="button primary" href={withKey('/me', known.key)}>
            Open your page
          </a>
        </section>
      )}
      <section class="card">
        {known && <h2>Someone else?</h2>}
        <Request client={client} club={club} />
      </section>
    </main>
  );
}

interface Asked {
  readonly id: string;
  readonly details: Models['NewJoinRequest'];
}

function Request({ client, club }: { client: Client; club: Models['Club'] }): JSX.Element {
  // It may have arrived, so after a reload she must repeat it and not ask a second time.
  const [unanswered, keep] = useStored<Asked | null>('sessionStorage', `join:${club.id}`, null);
  const [typed] = useState(unanswered?.details);
  const ask = async ({ text }: Entries, freshId: string): Promise<string> => {
    const details = {
      name: text('name'),
      email: text('email') || null,
      phone: text('phone') || null,
    };
    const isRepeat = JSON.stringify(unanswered?.details) === JSON.stringify(details);
    const id = unanswered && isRepeat ? unanswered.id : freshId;
    keep(() => ({ id, details }));
    const { key } = await client.askToJoin({ club: club.id }, { id, ...details });
    keep(() => null);
    if (key === null) throw new Error('Your first try was too long ago. Please ask once more.');
    return key;
  };
  const wait = (key: string): void => {
    const place = { clubId: club.id, clubName: club.name, playerId: null };
    remember({ ...place, role: 'member', key, from: 'link' });
    location.assign(withKey('/me', key));
  };
  return (
    <WriteForm submit="Ask to join" write={ask} then={wait}>
      <Field label="Your name">
        <input name="name" autocomplete="name" defaultValue={typed?.name} required />
      </Field>
      <Field label="Email, if you like" hint="For the club's mail, and for signing in elsewhere.">
        <input name="email" type="email" autocomplete="email" defaultValue={typed?.email ?? ''} />
      </Field>
      <Field label="Phone, if you like">
        <input name="phone" type="tel" autocomplete="tel" defaultValue={typed?.phone ?? ''} />
      </Field>
    </WriteForm>
  );
}
