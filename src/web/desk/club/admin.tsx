import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Client, type Models, Refused } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { readAll, useRead } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { type Entries, Field } from '../../ui/form.js';
import { LoadingScreen } from '../../ui/loading-screen.js';
import { clientWith } from '../../ui/page.js';
import { WriteForm } from '../../ui/write-form.js';
import { issueKey } from '../shared-keys.js';
import { ClubFields, clubIn } from './club-fields.js';
import { OldKeys } from './old-keys.js';
import { OrganiserKey, RememberKey } from './organiser-key.js';
import { DeleteClub } from './take-away.js';

interface Props {
  readonly client: Client;
  readonly onKey: (key: string) => void;
  readonly onSignOut: () => void;
}

interface Issued {
  readonly clubName: string;
  readonly secret: string;
  /** The id of the club, if the key replaces one that was lost. */
  readonly recovers?: string;
}

/** What the server's admin key opens: its clubs, and keys for their organisers. */
export function Admin({ client, onKey, onSignOut }: Props): JSX.Element {
  const { value: clubs, error, refresh } = useRead(readAll(client, 'listClubs', {}));
  const [issued, setIssued] = useState<Issued>();
  if (issued)
    return (
      <NewKey
        {...issued}
        onSaved={() => {
          onKey(issued.secret);
        }}
      />
    );
  if (!clubs) return <LoadingScreen error={error} />;

  const keyFor = async (club: Models['Club'], id?: string): Promise<Issued> => ({
    clubName: club.name,
    recovers: club.id,
    secret: await issueKey(client, club.id, { id, role: 'organiser', label: 'From the admin' }),
  });
  const found = async (entries: Entries, id: string): Promise<Issued> => {
    const club = await client.makeClub({}, { id, ...clubIn(entries) });
    // A repeat does not show the key again.
    return club.organiserKey === null
      ? keyFor(club)
      : { clubName: club.name, secret: club.organiserKey };
  };
  const newClub = (
    <WriteForm submit="Make the club" write={found} then={setIssued}>
      <ClubFields />
    </WriteForm>
  );

  return (
    <main class="column desk">
      <header class="spread">
        <h1>{clubs.length === 0 ? 'Make your club' : 'Clubs on this server'}</h1>
        <button onClick={onSignOut}>Sign out</button>
      </header>
      <section class="card">
        {clubs.length === 0 ? (
          newClub
        ) : (
          <>
            <p>If an organiser has lost her key, give her a new one. The club keeps everything.</p>
            <ul class="entries">
              {clubs.map((club) => (
                <li key={club.id}>
                  <span>
                    <b>{club.name}</b>
                  </span>
                  <WriteButton
                    label={`New key for ${club.name}`}
                    write={(id) => keyFor(club, id)}
                    then={setIssued}
                  >
                    New key
                  </WriteButton>
                  <DialogButton words="Delete" label={`Delete ${club.name}`}>
                    {(close) => (
                      <DeleteClub
                        client={client}
                        club={club}
                        onDone={() => refresh().then(close)}
                      />
                    )}
                  </DialogButton>
                </li>
              ))}
            </ul>
            <DialogButton words="Make another club">{() => newClub}</DialogButton>
          </>
        )}
        <DialogButton words="Bring in a club's file">
          {() => <ImportClub client={client} onDone={setIssued} onTaken={refresh} />}
        </DialogButton>
      </section>
    </main>
  );
}

function NewKey({ onSaved, recovers, ...issued }: Issued & { onSaved: () => void }): JSX.Element {
  // Far down a list of clubs, she would be left looking at "I have saved it" and not at the key.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <main class="column narrow">
      <h1>
        Your organiser's key <small>{issued.clubName}</small>
      </h1>
      <section class="card">
        <p>It opens the desk, and can do everything in the club. Keep it somewhere safe.</p>
        <OrganiserKey {...issued} />
        <RememberKey secret={issued.secret} />
        {recovers && (
          <>
            <h2>End the lost key</h2>
            <OldKeys
              client={clientWith(issued.secret)}
              club={recovers}
              isOld={({ role }) => role === 'organiser'}
            />
          </>
        )}
        <button class="primary" onClick={onSaved}>
          I have saved it
        </button>
      </section>
    </main>
  );
}

function ImportClub({
  client,
  onDone,
  onTaken,
}: {
  client: Client;
  onTaken: () => Promise<unknown>;
  onDone: (issued: Issued) => void;
}): JSX.Element {
  const [file, setFile] = useState<Blob>(new Blob());
  // A lost answer ends here too, as the first try brought the club in.
  const alreadyHere = async (error: unknown): Promise<never> => {
    if (!(error instanceof Refused && error.code === 'id-taken')) throw error;
    await onTaken();
    throw new Error(
      'That club is on this server already. Close this, and choose “New key” beside its name.',
    );
  };
  const send = async (): Promise<Issued> => {
    const { name, organiserKey } = await client.importClub({}, file).catch(alreadyHere);
    return { clubName: name, secret: organiserKey ?? '' };
  };
  return (
    <WriteForm submit="Bring it in" write={send} then={onDone}>
      <Field label="The file from “Download everything”" hint="A large club takes a minute or two.">
        <input
          type="file"
          required
          onChange={({ currentTarget }) => {
            setFile(currentTarget.files?.[0] ?? new Blob());
          }}
        />
      </Field>
    </WriteForm>
  );
}
