import type { JSX } from 'preact';
import { Refused } from '../../client/index.js';
import { clientWith, linkTo } from '../common/address.js';
import { Trouble } from '../common/trouble.js';
import { useKept } from '../common/use-kept.js';
import { useLoaded } from '../common/use-loaded.js';
import type { AtNight } from './places.js';
import { QrCode, ReachWarning } from './qr-code.js';

/** The links carry a member's key, which only reads, and never the organiser's. */
export function ScreenLinks({ client, club, night }: AtNight): JSX.Element {
  const [kept, keep] = useKept<string | null>('localStorage', `screen-key:${club.id}`, null);
  const { value: key, error } = useLoaded(async () => {
    if (kept !== null && (await stillWorks(kept))) return kept;
    const made = await client.makeKey(
      { club: club.id },
      { role: 'member', label: 'Board and leaderboard' },
    );
    keep(() => made.key);
    return made.key;
  }, [club.id]);
  if (!key) return <Trouble error={error} />;

  // Even a public club's board has the key, or it could not show the prizes.
  const links = [
    ['board', 'For the television', linkTo(`/board/${night.id}`, key)],
    [
      'leaderboard',
      'For everyone',
      linkTo(`/standings/${night.seasonId}`, club.public ? null : key),
    ],
  ] as const;
  return (
    <>
      <p>
        Whoever has these links can read the club's names, nights and scores, and can change
        nothing.
      </p>
      <ReachWarning />
      <div class="preview">
        {links.map(([page, whose, link]) => (
          <section key={page} class="slip">
            <h4>{whose}</h4>
            <QrCode text={link} label={`QR code for the ${page}`} />
            <a href={link} target="_blank">
              Open the {page}
            </a>
          </section>
        ))}
      </div>
    </>
  );
}

async function stillWorks(key: string): Promise<boolean> {
  try {
    await clientWith(key).readMe({});
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}
