import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Client, type Models, Refused } from '../../client/index.js';
import { clientWith, keyInAddress } from '../common/address.js';
import { Doorstep, KeyForm } from '../common/doorstep.js';
import { storage } from '../common/storage.js';
import { useKept } from '../common/use-kept.js';
import { useLoaded } from '../common/use-loaded.js';
import { FoundClub } from './found-club.js';
import { NightDesk } from './night-desk.js';
import { Nights } from './nights.js';
import { deskAddress, placeInAddress } from './places.js';

const KEY_FORM = {
  title: 'The desk',
  hint: "Enter your organiser's key. If the server is new, enter its admin key to make your club.",
};

export function SignIn(): JSX.Element {
  const [kept, keep] = useKept<string | null>('sessionStorage', 'desk-key', null);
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
  return <Desk key={key} secret={key} onKey={enter} />;
}

interface DeskProps {
  readonly secret: string;
  readonly onKey: (key: string) => void;
}

function Desk({ secret, onKey }: DeskProps): JSX.Element {
  const client = useMemo(() => clientWith(secret), [secret]);
  const { value, error } = useLoaded(() => identify(client), [client]);
  if (error instanceof Refused) return <KeyForm {...KEY_FORM} error={error} onKey={onKey} />;
  if (!value) return <Doorstep offline={!!error} />;

  const { role, club } = value;
  if (role === 'admin') return <FoundClub client={client} onKey={onKey} />;
  if (!club) {
    const wrong = new Error(`That is a ${role} key, and the desk needs an organiser's.`);
    return <KeyForm {...KEY_FORM} error={wrong} onKey={onKey} />;
  }

  const { night, match } = placeInAddress();
  return (
    <main class="column desk">
      <nav class="spread" aria-label="Desk">
        <a href={deskAddress()}>{club.name}: all nights</a>
        <button onClick={signOut}>Sign out</button>
      </nav>
      {night === null ? (
        <Nights client={client} club={club} />
      ) : (
        <NightDesk client={client} club={club} id={night} match={match} />
      )}
    </main>
  );
}

async function identify(client: Client): Promise<{ role: string; club: Models['Club'] | null }> {
  const { role, clubId } = await client.readMe({});
  const runsNights = clubId !== null && role === 'organiser';
  return { role, club: runsNights ? await client.readClub({ club: clubId }) : null };
}

function signOut(): void {
  storage('sessionStorage')?.clear();
  location.assign(deskAddress());
}
