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

const ACCESS_ENDED = new Error(
  'Your access to this club has ended. The club was handed over or deleted, or your key was revoked. If you should still be an organiser, sign in again at the front door, or ask an organiser for a new key.',
);

export function SignIn(): JSX.Element {
  const [entered, setEntered] = useState(() => {
    const [linked, kept] = [keyInAddress(), keptKey()];
    return { key: linked ?? kept, remember: false, wasKept: (linked ?? kept) === kept };
  });
  const { key, ...rest } = entered;
  const enter = (next: string, remember = false): void => {
    setEntered({ key: next, remember, wasKept: false });
  };
  useLayoutEffect(() => {
    if (key !== null) keepKey(key);
    // The desk's screen is in full view of the room.
    history.replaceState(history.state, '', location.pathname + location.search);
  }, [key]);

  if (key === null) return <AskForKey onKey={enter} />;
  return <SignedIn key={key} secret={key} {...rest} onKey={enter} />;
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
  /** From an earlier visit, so it is not mistyped. */
  readonly wasKept: boolean;
  readonly onKey: OnKey;
}

function SignedIn({ secret, remember, wasKept, onKey }: SignedInProps): JSX.Element {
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
  const hasWorked = wasKept || value !== undefined;
  useLayoutEffect(() => {
    if (!needsKey(error)) return;
    forget(secret);
    if (!hasWorked) keepKey(null);
  }, [error]);
  const signOut = (): void => {
    void leave(client, secret);
  };

  if (needsKey(error) && hasWorked) return <AskForKey error={ACCESS_ENDED} onKey={onKey} />;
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
