import type { ComponentChildren, JSX } from 'preact';
import { Refused } from '../../../client/index.js';
import { DialogButton } from '../../ui/dialog.js';
import { ErrorNotice } from '../../ui/errors.js';
import { clientWith, linkTo } from '../../ui/page.js';
import { QrCode, ReachWarning } from '../../ui/printing.js';
import { useStored } from '../../ui/storage.js';
import { useLoaded } from '../../ui/use-loaded.js';
import type { NightProps } from '../context.js';

export function Handouts({
  children,
  ...at
}: NightProps & { children?: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      <h2>For the room</h2>
      <div class="buttons">
        {children}
        <DialogButton words="Board and leaderboard">{() => <ScreenLinks {...at} />}</DialogButton>
      </div>
    </section>
  );
}

/** The links carry a member's key, which only reads, and never the organiser's. */
function ScreenLinks({ client, club, night }: NightProps): JSX.Element {
  const [kept, keep] = useStored<string | null>('localStorage', `screen-key:${club.id}`, null);
  const { value: key, error } = useLoaded(async () => {
    if (kept !== null && (await stillWorks(kept))) return kept;
    const made = await client.makeKey(
      { club: club.id },
      { role: 'member', label: 'Board and leaderboard' },
    );
    keep(() => made.key);
    return made.key;
  }, [club.id]);
  if (!key) return <ErrorNotice error={error} />;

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
