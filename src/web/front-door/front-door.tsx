import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { read, useRead } from '../ui/cache.js';
import { needsKey } from '../ui/errors.js';
import { type Membership, forget, memberships } from '../ui/memberships.js';
import { clientWith, withKey } from '../ui/page.js';
import { SignIn } from './sign-in.js';

/** Her clubs, if this device knows any, and the ways to get in. */
export function FrontDoor(): JSX.Element {
  const [mine, setMine] = useState(memberships);
  const reread = (): void => {
    setMine(memberships());
  };
  return (
    <>
      {mine.length > 0 && (
        <section class="card">
          <h2>Your clubs</h2>
          <ul class="entries">
            {mine.map((membership) => (
              <Club key={membership.key} membership={membership} onEnded={reread} />
            ))}
          </ul>
        </section>
      )}
      <SignIn key={mine[0]?.key} isKnown={mine.length > 0} onSignedIn={reread} />
    </>
  );
}

function Club({
  membership,
  onEnded,
}: {
  membership: Membership;
  onEnded: () => void;
}): JSX.Element {
  const { clubName, role, key } = membership;
  const client = clientWith(key);
  const { value: player, error } = useRead({
    ...read(client, 'readMe', {}),
    name: 'ownPlayer',
    load: async () => client.readPlayer({ player: (await client.readMe({})).playerId ?? '' }),
  });
  useEffect(() => {
    if (!needsKey(error)) return;
    forget(key);
    onEnded();
  }, [error]);
  const isOrganiser = role === 'organiser';
  return (
    <li>
      <span>
        <b>
          <bdi>{clubName}</bdi>
        </b>
        <small>{player?.name ?? (membership.playerId === null && 'You have asked to join')}</small>
      </span>
      {isOrganiser && (
        <a class="button" href={withKey('/desk', key)} aria-label={`Desk of ${clubName}`}>
          Desk
        </a>
      )}
      <a class="button" href={withKey('/me', key)} aria-label={`Your page in ${clubName}`}>
        Your page
      </a>
    </li>
  );
}
