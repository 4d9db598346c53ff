import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { read, readAll, useReads } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { Choice, type Entries, TextField } from '../../ui/form.js';
import { AddToHomeScreen } from '../../ui/home-screen.js';
import { Loading } from '../../ui/loading-screen.js';
import { membershipWith } from '../../ui/memberships.js';
import { clientWith } from '../../ui/page.js';
import { Copyable } from '../../ui/sharing.js';
import { namesOf } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { DeskProps } from '../context.js';
import { issueKey } from '../shared-keys.js';
import { ROLE_WORDS, keyFacts, keyName } from './key-words.js';
import { OldKeys } from './old-keys.js';
import { OrganiserKey, RememberKey } from './organiser-key.js';

type Role = Models['NewKey']['role'];

export function Keys({ client, club }: DeskProps): JSX.Element {
  const at = { club: club.id };
  const { value, error, refresh } = useReads([
    readAll(client, 'listKeys', at),
    readAll(client, 'listPlayers', at),
    read(client, 'readMe', {}),
  ]);
  /** An organiser's key that has just been revoked here. */
  const [revoked, setRevoked] = useState<string>();
  if (!value) return <Loading error={error} />;

  const keys = value[0].filter(({ revokedAt, role }) => revokedAt === null && role in ROLE_WORDS);
  const names = namesOf(value[1]);
  const own = client.connection.key ?? '';
  const ownId = value[2].keyId;
  const form = { client, club, onMade: refresh };
  const successor = keys.filter(({ id, role }) => role === 'organiser' && id !== ownId).at(-1);
  const isOwn = ({ id }: Models['Key']): boolean => id === ownId;

  const row = (key: Models['Key']): JSX.Element => {
    const { id, role, label, playerId } = key;
    const name = keyName(key, names);
    return (
      <li key={id}>
        <span>
          <b>{name}</b>
          <small>
            {isOwn(key) && 'You are using this one · '}
            {keyFacts(key)}
          </small>
        </span>
        {playerId === null && (
          <DialogButton words="Rename" label={`Rename ${name}`}>
            {(close) => (
              <WriteForm
                submit="Save"
                edits
                write={({ text }) => client.changeKey({ key: id }, { label: text('label') })}
                then={() => refresh().then(close)}
              >
                <TextField label="Who or what it is for" name="label" value={label} required />
              </WriteForm>
            )}
          </DialogButton>
        )}
        {isOwn(key) && successor && (
          <DialogButton words="Revoke" label={`Revoke ${name}`}>
            {() => (
              <>
                <p>This locks you out. The key of {keyName(successor, names)} carries on.</p>
                <OldKeys
                  client={client}
                  club={club.id}
                  isOld={isOwn}
                  spared={successor.id}
                  onEnded={reload}
                />
              </>
            )}
          </DialogButton>
        )}
        {!isOwn(key) && (
          <WriteButton
            label={`Revoke ${name}`}
            ask={`Revoke the key of ${name}? It stops working at once, with every link that carries it.`}
            write={() => client.revokeKey({ ...at, key: id })}
            then={() => {
              if (role === 'organiser') setRevoked(id);
              return refresh();
            }}
          >
            Revoke
          </WriteButton>
        )}
      </li>
    );
  };
  const personal = keys.filter(({ playerId }) => playerId !== null);

  return (
    <>
      {revoked && (
        <section class="card" key={revoked}>
          <h2>What that key may have left</h2>
          <OldKeys client={client} club={club.id} isOld={() => false} onEnded={refresh} />
        </section>
      )}
      <section class="card">
        <h2>Your own key</h2>
        {!membershipWith(own) && <RememberKey secret={own} />}
        <div class="buttons">
          <DialogButton words="Copy or print it" title="Your own key">
            {() => <OrganiserKey clubName={club.name} secret={own} />}
          </DialogButton>
          <AddToHomeScreen path="/desk" secret={own} />
          <DialogButton words="Hand the club over">
            {() => <NewKey {...form} handsOver={isOwn} />}
          </DialogButton>
        </div>
      </section>
      <section class="card">
        <h2>Keys in use</h2>
        <ul class="entries">{keys.filter(({ playerId }) => playerId === null).map(row)}</ul>
        <DialogButton words="Make a key">{() => <NewKey {...form} />}</DialogButton>
      </section>
      {personal.length > 0 && (
        <details class="card">
          <summary>Members' own links ({personal.length})</summary>
          <ul class="entries">{personal.map(row)}</ul>
        </details>
      )}
    </>
  );
}

function reload(): void {
  location.reload();
}

interface NewKeyProps extends DeskProps {
  /** Tells the key that is given up, if the new one is to replace it. */
  readonly handsOver?: (key: Models['Key']) => boolean;
  readonly onMade: () => Promise<void>;
}

function NewKey({ client, club, handsOver, onMade }: NewKeyProps): JSX.Element {
  const [secret, setSecret] = useState<string>();
  const make = ({ text }: Entries, id: string): Promise<string> =>
    issueKey(client, club.id, {
      id,
      role: handsOver ? 'organiser' : (text('role') as Role),
      label: text('label'),
    });

  if (secret === undefined) {
    return (
      <WriteForm
        submit={handsOver ? 'Make her key' : 'Make the key'}
        write={make}
        then={(key) => {
          setSecret(key);
          return onMade();
        }}
      >
        {handsOver ? (
          <p>
            She gets an organiser's key of her own. Then you can end yours, with the links that it
            made. If she can sign in by mail, <a href="/desk/players">make her an organiser</a>{' '}
            instead.
          </p>
        ) : (
          <Choice name="role" label="What it may do" options={Object.entries(ROLE_WORDS)} />
        )}
        <TextField
          label={handsOver ? "The new organiser's name" : 'Who or what it is for'}
          name="label"
          required
        />
      </WriteForm>
    );
  }
  return (
    <>
      <p>Pass it on now: it is shown only this once.</p>
      {handsOver ? (
        <OrganiserKey clubName={club.name} secret={secret} />
      ) : (
        <Copyable what="key" text={secret} />
      )}
      {handsOver && (
        <>
          <h3>Once she has it, end yours</h3>
          <OldKeys client={clientWith(secret)} club={club.id} isOld={handsOver} />
          <p>To do this later, revoke your key under “Keys in use”.</p>
        </>
      )}
    </>
  );
}
