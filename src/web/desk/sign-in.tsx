import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Client, type Models, Refused } from '../../client/index.js';
import { useRead } from '../ui/cache.js';
import { needsKey } from '../ui/errors.js';
import { Tick } from '../ui/form.js';
import { KeyForm, LoadingScreen } from '../ui/loading-screen.js';
import { forget, membershipWith, signOutOf } from '../ui/memberships.js';
import { clientWith, keyInAddress } from '../ui/page.js';
import { Admin } from './club/admin.js';
import { Desk } from './desk.js';
import { forgetKey, keepKey, keptKey, rememberKey } from './own-key.js';

export function SignIn(): JSX.Element {
  const [entered, setEntered] = useState({ key: keyInAddress() ?? keptKey(), remember: false });
  const { key, remember } = entered;
  const enter = (next: string, remembers = false): void => {
    setEntered({ key: next, remember: remembers });
  };
  useLayoutEffect(() => {
    if (key !== null) keepKey(key);
    // The desk's screen is in full view of the room.
    history.replaceState(null, '', location.pathname + location.search);
  }, [key]);

  if (key === null) return <AskForKey onKey={enter} />;
  return <SignedIn key={key} secret={key} remember={remember} onKey={enter} />;
}

type OnKey = (key: string, remember?: boolean) => void;

function AskForKey({ error, onKey }: { error?: Error; onKey: OnKey }): JSX.Element {
  const [remember, setRemember] = useState(false);
  return (
    <KeyForm
      title="The desk"
      hint="Enter your organiser's key. If you have none yet, or have lost it, enter the server's admin key."
      error={error}
      onKey={(key) => {
        onKey(key, remember);
      }}
    >
      <Tick checked={remember} onTick={setRemember}>
        Remember it on this device
      </Tick>
      <a href="/">No key? Go to the front door</a>
    </KeyForm>
  );
}

interface SignedInProps {
  readonly secret: string;
  readonly remember: boolean;
  readonly onKey: OnKey;
}

function SignedIn({ secret, remember, onKey }: SignedInProps): JSX.Element {
  const client = useMemo(() => clientWith(secret), [secret]);
  const { value, error, refresh } = useRead({
    name: 'identity',
    of: { secret },
    load: () => identify(client),
  });
  // Only an organiser's key is remembered, never the admin's.
  useLayoutEffect(() => {
    if (remember && value?.club) rememberKey(secret);
  }, [value?.role]);
  useLayoutEffect(() => {
    if (needsKey(error)) forget(secret);
  }, [error]);
  const signOut = (): void => {
    void leave(client, secret);
  };

  if (error instanceof Refused) return <AskForKey error={error} onKey={onKey} />;
  if (!value) return <LoadingScreen offline={!!error} />;

  const { role, club } = value;
  if (role === 'admin') return <Admin client={client} onKey={onKey} onSignOut={signOut} />;
  if (!club) {
    const wrong = new Error(`That is a ${role} key, and the desk needs an organiser's.`);
    return <AskForKey error={wrong} onKey={onKey} />;
  }
  return <Desk client={client} club={club} onClubChanged={refresh} onSignOut={signOut} />;
}

async function identify(client: Client): Promise<{ role: string; club: Models['Club'] | null }> {
  const { role, clubId } = await client.readMe({});
  const runsNights = clubId !== null && role === 'organiser';
  return { role, club: runsNights ? await client.readClub({ club: clubId }) : null };
}

/** A key that was typed in may be her only one, so only one from signing in is revoked. */
async function leave(client: Client, secret: string): Promise<void> {
  const signedIn = membershipWith(secret) !== undefined;
  // This device forgets it even if the server cannot be told.
  forgetKey();
  forget(secret);
  if (signedIn) await signOutOf(client).catch(console.warn);
  location.assign(signedIn ? '/' : '/desk');
}
