import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Client, type Models, Refused } from '../../client/index.js';
import { LoadingScreen, KeyForm } from '../ui/loading-screen.js';
import { clientWith, keyInAddress } from '../ui/page.js';
import { storage, useStored } from '../ui/storage.js';
import { useLoaded } from '../ui/use-loaded.js';
import { Desk } from './desk.js';
import { NewClub } from './new-club.js';

const KEY_FORM = {
  title: 'The desk',
  hint: "Enter your organiser's key. If the server is new, enter its admin key to make your club.",
};

export function SignIn(): JSX.Element {
  const [kept, keep] = useStored<string | null>('sessionStorage', 'desk-key', null);
  const key = keyInAddress() ?? kept;
  const enter = (next: string | null): void => {
    keep(() => next);
  };
  // The desk's screen is in full view of the room.
  useLayoutEffect(() => {
    enter(key);
    history.replaceState(null, '', location.pathname + location.search);
  }, []);

  if (key === null) return <KeyForm {...KEY_FORM} onKey={enter} />;
  return <SignedIn key={key} secret={key} onKey={enter} />;
}

interface SignedInProps {
  readonly secret: string;
  readonly onKey: (key: string) => void;
}

function SignedIn({ secret, onKey }: SignedInProps): JSX.Element {
  const client = useMemo(() => clientWith(secret), [secret]);
  const { value, error } = useLoaded(() => identify(client), [client]);
  if (error instanceof Refused) return <KeyForm {...KEY_FORM} error={error} onKey={onKey} />;
  if (!value) return <LoadingScreen offline={!!error} />;

  const { role, club } = value;
  if (role === 'admin') return <NewClub client={client} onKey={onKey} />;
  if (!club) {
    const wrong = new Error(`That is a ${role} key, and the desk needs an organiser's.`);
    return <KeyForm {...KEY_FORM} error={wrong} onKey={onKey} />;
  }

  return <Desk client={client} club={club} onSignOut={signOut} />;
}

async function identify(client: Client): Promise<{ role: string; club: Models['Club'] | null }> {
  const { role, clubId } = await client.readMe({});
  const runsNights = clubId !== null && role === 'organiser';
  return { role, club: runsNights ? await client.readClub({ club: clubId }) : null };
}

function signOut(): void {
  storage('sessionStorage')?.clear();
  location.assign('/desk');
}
