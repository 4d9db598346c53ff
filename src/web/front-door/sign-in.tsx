import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Models, StoredValue, newId } from '../../client/index.js';
import { WriteButton } from '../ui/actions.js';
import { read, useRead } from '../ui/cache.js';
import { FieldError, needsKey } from '../ui/errors.js';
import { type Entries, Field, TextField } from '../ui/form.js';
import { remember } from '../ui/memberships.js';
import { clientWith, withKey } from '../ui/page.js';
import { storage, useStored } from '../ui/storage.js';
import { WriteForm } from '../ui/write-form.js';

const CODE_LASTS_MS = 15 * 60_000;
const nobody = clientWith(null);

/** A code is spent on its first request's id, so a try after a lost answer and a reload needs the same. */
const lastTry = new StoredValue<{ signIn: string; id: string } | null>(
  storage('sessionStorage'),
  'headtable:sign-in-try',
  null,
);

/** A sign-in whose code is on its way. It is stored, as a phone may reload the page while she reads her mail. */
interface Asked {
  readonly id: string;
  readonly email: string;
  readonly at: number;
}

interface Props {
  /** This device remembers a club already. */
  readonly isKnown: boolean;
  readonly onSignedIn: () => void;
}

export function SignIn({ isKnown, onSignedIn }: Props): JSX.Element | null {
  const { value: options } = useRead(read(nobody, 'readSignInOptions', {}));
  const [asked, keep] = useStored<Asked | null>('localStorage', 'sign-in', null);
  const setAsked = (next: Asked | null): void => {
    keep(() => next);
  };
  const enter = ({ items }: Models['Memberships']): void => {
    const [only, ...more] = items;
    if (!only) throw new Error('That email is no longer in any club. Ask your organiser.');
    for (const item of [...items].reverse()) remember({ ...item, from: 'sign-in' });
    setAsked(null);
    lastTry.write(null);
    history.replaceState(null, '', '/');
    if (more.length > 0) onSignedIn();
    else location.assign(withKey(only.role === 'organiser' ? '/desk' : '/me', only.key));
  };

  const link = new URLSearchParams(location.hash.slice(1));
  const [signIn, secret] = [link.get('signIn'), link.get('code')];
  if (signIn && secret) return <ByLink signIn={signIn} secret={secret} onKeys={enter} />;
  if (asked && Date.now() - asked.at < CODE_LASTS_MS)
    return <ByCode asked={asked} onKeys={enter} onAsked={setAsked} />;
  if (!options?.byMail) return null;
  return <AskForCode isKnown={isKnown} maySignUp={options.signUp} onAsked={setAsked} />;
}

interface AskProps {
  readonly isKnown: boolean;
  readonly maySignUp: boolean;
  readonly onAsked: (asked: Asked) => void;
}

function AskForCode({ isKnown, maySignUp, onAsked }: AskProps): JSX.Element {
  const [startsClub, setStartsClub] = useState(false);
  const ask = async ({ text }: Entries, id: string): Promise<Asked> => {
    const email = text('email');
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const founding = { name: text('name'), club: { name: text('club.name'), timeZone } };
    await nobody.startSignIn({}, { id, email, ...(startsClub && founding) });
    return { id, email, at: Date.now() };
  };
  return (
    <section class="card">
      <h2>{startsClub ? 'Start a club' : isKnown ? 'Sign in to another' : 'Sign in'}</h2>
      <WriteForm submit="Mail me a code" write={ask} then={onAsked}>
        {startsClub && (
          <>
            <TextField label="The club's name" name="club.name" required />
            <TextField label="Your name" name="name" required />
          </>
        )}
        <Field label="Your email" hint={startsClub ? undefined : 'The one that your club has.'}>
          <input name="email" type="email" autocomplete="email" required />
        </Field>
      </WriteForm>
      {maySignUp && (
        <button
          onClick={() => {
            setStartsClub(!startsClub);
          }}
        >
          {startsClub ? 'I am in a club already' : 'Start a club'}
        </button>
      )}
    </section>
  );
}

interface KeysProps {
  readonly onKeys: (keys: Models['Memberships']) => void;
}

function ByCode({
  asked,
  onKeys,
  onAsked,
}: KeysProps & { asked: Asked; onAsked: (asked: null) => void }): JSX.Element {
  const wrong = new FieldError(
    'code',
    'That code is wrong, used or too old. After several wrong ones, only the link in the mail works.',
  );
  return (
    <section class="card">
      <h2>Look in your mail</h2>
      <p>
        A code is on its way to <b>{asked.email}</b>, unless no club has that email, or it has had
        five codes in the last hour.
      </p>
      <WriteForm
        submit="Sign in"
        write={({ text }) => sendCode(asked.id, text('code'), wrong)}
        then={onKeys}
      >
        <Field label="The six digits">
          <input name="code" inputMode="numeric" autocomplete="one-time-code" required />
        </Field>
      </WriteForm>
      <button
        onClick={() => {
          onAsked(null);
        }}
      >
        Start again
      </button>
    </section>
  );
}

/** Mail scanners open links too, so it takes a tap. */
function ByLink({
  signIn,
  secret,
  onKeys,
}: KeysProps & { signIn: string; secret: string }): JSX.Element {
  const spent = new Error('This link is used or too old. Start again for a new one.');
  return (
    <section class="card">
      <h2>Welcome</h2>
      <WriteButton primary write={() => sendCode(signIn, secret, spent)} then={onKeys}>
        Sign in on this device
      </WriteButton>
      <a href="/">Start again</a>
    </section>
  );
}

function sendCode(signIn: string, code: string, ifRefused: Error): Promise<Models['Memberships']> {
  const last = lastTry.read();
  const id = last?.signIn === signIn ? last.id : newId();
  lastTry.write({ signIn, id });
  return nobody
    .finishSignIn({ signIn }, { id, code, label: deviceName() })
    .catch((error: unknown) => {
      throw needsKey(error as Error) ? ifRefused : error;
    });
}

function deviceName(): string {
  const names = ['iPhone', 'iPad', 'Android', 'Mac', 'Windows'];
  const name = names.find((each) => navigator.userAgent.includes(each)) ?? 'Computer';
  return matchMedia('(display-mode: standalone)').matches ? `${name}, home screen` : name;
}
