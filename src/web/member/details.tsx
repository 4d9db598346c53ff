import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { read, useRead } from '../ui/cache.js';
import { DialogButton } from '../ui/dialog.js';
import { TextField, Tick } from '../ui/form.js';
import { AddToHomeScreen } from '../ui/home-screen.js';
import { Loading } from '../ui/loading-screen.js';
import { membershipWith } from '../ui/memberships.js';
import { nameOf, say } from '../ui/words.js';
import { WriteForm } from '../ui/write-form.js';
import { Devices } from './devices.js';
import type { MemberProps } from './use-member.js';

type MailKind = Models['MailChoices']['stopped'][number];

const MAIL: Record<MailKind, string> = {
  reminder: 'Reminders to answer',
  'open-seat': 'Open seats, if I am a substitute',
  'seat-filled': 'Who has taken a seat, if it concerns me',
  'night-changed': 'Nights that are moved or cancelled',
  'waiting-list': 'When I gain or lose a place',
  results: 'The results of nights that I played',
  invitation: 'New links to this page',
};

export function Details(at: MemberProps): JSX.Element {
  const { email, phone, address } = at.me;
  return (
    <section class="card" aria-labelledby="you">
      <h2 id="you">About you</h2>
      <p>
        {[email, phone, address].filter(Boolean).join(' · ') || 'The club has no details of yours.'}
      </p>
      <div class="buttons">
        <DialogButton words="Your details">{() => <OwnDetails {...at} />}</DialogButton>
        <DialogButton words="Which mail you get">{() => <MailChoices {...at} />}</DialogButton>
        <DialogButton words="Your devices">{() => <Devices {...at} />}</DialogButton>
        <AddToHomeScreen path="/me" secret={at.client.connection.key ?? null} />
      </div>
    </section>
  );
}

function OwnDetails({ client, me, refresh }: MemberProps): JSX.Element {
  const isSignedIn = membershipWith(client.connection.key)?.from === 'sign-in';
  return (
    <WriteForm
      edits
      submit="Save"
      ask={({ changed, text }) =>
        isSignedIn && changed('email')
          ? `This signs you out wherever you signed in by mail, and only “${text('email')}” can sign you in again. Is it right?`
          : undefined
      }
      write={({ text, ticked, changes }) =>
        client.changePlayer(
          { player: me.id },
          changes({
            email: text('email') || null,
            phone: text('phone') || null,
            address: text('address') || null,
            sharesContact: ticked('sharesContact'),
          }),
        )
      }
      then={refresh}
    >
      <TextField label="Email" name="email" type="email" value={me.email} />
      <TextField label="Phone" name="phone" type="tel" value={me.phone} />
      <TextField
        label="Address"
        name="address"
        value={me.address}
        hint={say('Members see it on the nights that you host.')}
      />
      <Tick name="sharesContact" checked={me.sharesContact ?? false}>
        Other members may see my phone and email
      </Tick>
    </WriteForm>
  );
}

function MailChoices({ client, me }: MemberProps): JSX.Element {
  const at = { player: me.id };
  const { value, error } = useRead(read(client, 'readMailChoices', at));
  if (!value) return <Loading error={error} />;

  const kinds = Object.keys(MAIL) as MailKind[];
  return (
    <WriteForm
      edits
      submit="Save"
      write={({ ticked }, id) =>
        client.chooseMail(at, { id, stopped: kinds.filter((kind) => !ticked(kind)) })
      }
    >
      {!me.email && <p class="notice">You get no mail until you give an email address.</p>}
      {kinds.map((kind) => (
        <Tick key={kind} name={kind} checked={!value.stopped.includes(kind)}>
          {say(MAIL[kind])}
        </Tick>
      ))}
    </WriteForm>
  );
}

/** The substitutes, and the members who share how to reach them. */
export function Contacts({ roster, me }: MemberProps): JSX.Element | null {
  const people = roster.filter(
    ({ id, active, substitute, sharesContact }) =>
      id !== me.id && active && (substitute || sharesContact),
  );
  if (people.length === 0) return null;
  return (
    <details class="card">
      <summary>Substitutes and contacts</summary>
      <ul class="entries">
        {people.map((player) => (
          <li key={player.id}>
            <span>
              <bdi>{nameOf(player)}</bdi>
              {player.substitute && <small>Substitute</small>}
            </span>
            {player.phone && (
              <a href={`tel:${player.phone.replace(/[^\d+]/g, '')}`}>{player.phone}</a>
            )}
            {player.email && (
              <a href={`mailto:${encodeURIComponent(player.email).replace('%40', '@')}`}>
                {player.email}
              </a>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
