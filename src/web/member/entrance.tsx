import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Client, type Models, Refused, everyItem } from '../../client/index.js';
import { read, useRead } from '../ui/cache.js';
import { needsKey } from '../ui/errors.js';
import { LoadingScreen } from '../ui/loading-screen.js';
import { forget, membershipWith, remember } from '../ui/memberships.js';
import { withKey } from '../ui/page.js';

const ASK_AGAIN_MS = 3000;

interface Props {
  readonly client: Client;
  readonly children: (me: Models['Me']) => ComponentChildren;
}

/** Shows her page once its key works, and has this device remember her. */
export function Entrance({ client, children }: Props): JSX.Element {
  const { value: me, error, refresh } = useRead(read(client, 'readMe', {}));
  const key = client.connection.key ?? null;
  useEffect(() => {
    if (!me || key === null) return;
    // A member's key stays in the address, for a bookmark or the home screen. An organiser's is not left on show.
    const inAddress = membershipWith(key)?.role === 'organiser' ? null : key;
    history.replaceState(null, '', withKey(location.pathname + location.search, inAddress));
    // The page works without being remembered, and her next visit tries again.
    rememberHolder(client, me, key).catch(console.warn);
  }, [me?.keyId]);

  if (needsKey(error)) return <DeadLink client={client} />;
  if (me) return <>{children(me)}</>;
  if (error instanceof Refused && error.code === 'not-approved') return <Waiting ask={refresh} />;
  return <LoadingScreen error={error} />;
}

async function rememberHolder(client: Client, me: Models['Me'], key: string): Promise<void> {
  const { clubId, playerId, role } = me;
  const known = membershipWith(key);
  if (known) {
    remember({ ...known, playerId });
  } else if (role === 'member' && clubId !== null && playerId !== null) {
    const { name: clubName } = await client.readClub({ club: clubId });
    const keys = await everyItem(client.listPlayerKeys, { player: playerId });
    const expires = keys.some(({ id, expiresAt }) => id === me.keyId && expiresAt !== null);
    remember({ clubId, clubName, playerId, role, key, from: expires ? 'reminder' : 'link' });
  }
}

function Waiting({ ask }: { ask: () => Promise<void> }): JSX.Element {
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) void ask();
    }, ASK_AGAIN_MS);
    return () => {
      clearInterval(timer);
    };
  }, []);
  return (
    <main class="column narrow">
      <h1>Nearly there</h1>
      <section class="card">
        <p role="status">
          The organiser has your name. This becomes your own page when she lets you in.
        </p>
        <p>You need not wait here. Bookmark it, or open the club's link again on this device.</p>
      </section>
    </main>
  );
}

export function DeadLink({ client }: { client: Client }): JSX.Element {
  const { key } = client.connection;
  useEffect(() => {
    forget(key);
  }, []);
  return (
    <main class="column narrow">
      <h1>{key ? 'This link does not work' : 'Who are you?'}</h1>
      <section class="card">
        <p>
          {key &&
            'It is too old or was signed out, or your email has changed, or the organiser did not let it in. The link in a reminder works for about a month. '}
          Sign in at the front door, use the link in a newer mail, or ask your organiser for one.
        </p>
        <a class="button primary" href="/">
          Go to the front door
        </a>
      </section>
    </main>
  );
}
