import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { WriteButton } from '../ui/actions.js';
import { read, readAll, useReads } from '../ui/cache.js';
import { Loading } from '../ui/loading-screen.js';
import { signOutOf } from '../ui/memberships.js';
import { dateOf } from '../ui/words.js';
import type { MemberProps } from './use-member.js';

/** Every key that acts for her. */
export function Devices({ client, club, me }: MemberProps): JSX.Element {
  const { value, error, refresh } = useReads([
    readAll(client, 'listPlayerKeys', { player: me.id }),
    read(client, 'readMe', {}),
  ]);
  if (!value) return <Loading error={error} />;

  const [keys, { keyId }] = value;
  const others = keys.filter(({ id }) => id !== keyId);
  const inMail = others.filter(({ expiresAt }) => expiresAt !== null);
  const signOut = (name: string, about: string, ended: Models['Key'][]): JSX.Element => (
    <li key={ended[0]?.id}>
      <span>
        <b>{name}</b>
        <small>{about}</small>
      </span>
      <WriteButton
        label={`Sign out ${name}`}
        write={async () => {
          for (const { id } of ended) await client.revokeKey({ club: club.id, key: id });
        }}
        then={refresh}
      >
        Sign out
      </WriteButton>
    </li>
  );
  return (
    <ul class="entries">
      <li>
        <span>
          <b>This device</b>
        </span>
        <WriteButton
          label="Sign out this device"
          ask="Sign out here? If you came by a link, it stops working everywhere."
          write={() => signOutOf(client)}
          then={() => {
            location.assign('/');
          }}
        >
          Sign out
        </WriteButton>
      </li>
      {others
        .filter(({ expiresAt }) => expiresAt === null)
        .map((key) =>
          signOut(
            key.role === 'calendar' ? 'A calendar' : (key.label ?? 'A link'),
            `Since ${dateOf(key.createdAt)}`,
            [key],
          ),
        )}
      {inMail.length > 0 &&
        signOut(`Links in your mail (${inMail.length})`, 'Each ends by itself.', inMail)}
    </ul>
  );
}
