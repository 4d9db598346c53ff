import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { readAll, useReads } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { Choice, type Entries, TextField } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { Copyable } from '../../ui/sharing.js';
import { namesOf } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { DeskProps } from '../context.js';
import { dateWords } from '../days.js';
import { issueKey } from '../shared-keys.js';
import { OrganiserKey, RememberKey } from './organiser-key.js';

type Role = Models['NewKey']['role'];

const ROLE_WORDS: Record<string, string> = {
  viewer: 'Viewer: sees names and scores',
  member: 'Member: also sees places and answers',
  scorekeeper: 'Scorekeeper: enters scores at any table',
  door: 'Door: ticks arrivals and payments',
  calendar: 'Calendar: sees dates and places',
  organiser: 'Organiser: does everything',
};

export function Keys({ client, club }: DeskProps): JSX.Element {
  const at = { club: club.id };
  const { value, error, refresh } = useReads([
    readAll(client, 'listKeys', at),
    readAll(client, 'listPlayers', at),
  ]);
  if (!value) return <Loading error={error} />;

  const keys = value[0].filter(({ revokedAt, role }) => revokedAt === null && role in ROLE_WORDS);
  const names = namesOf(value[1]);
  const own = client.connection.key ?? '';
  const form = { client, club, onMade: refresh };
  const organisers = keys.filter(({ role }) => role === 'organiser').length;

  const row = ({ id, role, label, playerId, createdAt }: Models['Key']): JSX.Element => {
    const name = playerId ? names(playerId) : (label ?? 'No name');
    const locksOut =
      role === 'organiser' ? ' If it is the one that you use, you will be locked out.' : '';
    return (
      <li key={id}>
        <span>
          <b>{name}</b>
          <small>
            {ROLE_WORDS[role]} · made {dateWords(createdAt)}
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
        {(role !== 'organiser' || organisers > 1) && (
          <WriteButton
            label={`Revoke ${name}`}
            ask={`Revoke the key of ${name}? It stops working at once, with every link that carries it.${locksOut}`}
            write={() => client.revokeKey({ ...at, key: id })}
            then={refresh}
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
      <section class="card">
        <h2>Your own key</h2>
        <RememberKey secret={own} />
        <div class="buttons">
          <DialogButton words="Copy or print it" title="Your own key">
            {() => <OrganiserKey clubName={club.name} secret={own} />}
          </DialogButton>
          <DialogButton words="Hand the club over">
            {() => <NewKey {...form} handsOver />}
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

interface NewKeyProps extends DeskProps {
  readonly handsOver?: boolean;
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
            She gets an organiser's key of her own. Yours goes on working until one of you revokes
            it.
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
      {handsOver && <p>Once she has opened the desk with it, revoke yours under “Keys in use”.</p>}
    </>
  );
}
