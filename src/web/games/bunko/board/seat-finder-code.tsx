import type { JSX } from 'preact';
import { type Client, Refused } from '../../../../client/index.js';
import { useRead } from '../../../ui/cache.js';
import { useLinks } from '../../../ui/links.js';
import { clientWith, withKey } from '../../../ui/page.js';
import { QrCode } from '../../../ui/printing.js';

/** The whole room can scan a television, so only a viewer's key may go into the link. */
export function useSeatFinderLink(client: Client, night: string): string | null {
  const load = async (): Promise<string> => {
    const { key = null } = client.connection;
    const isViewer = key !== null && (await client.readMe({})).role === 'viewer';
    if (key !== null && !isViewer) await clientWith(null).readNight({ night });
    return withKey(`/seats/${night}`, isViewer ? key : null);
  };
  const ifPrivate = (error: unknown): null => {
    if (error instanceof Refused) return null;
    throw error;
  };
  const { value: path } = useRead({
    name: 'seatFinderLink',
    of: { night },
    load: () => load().catch(ifPrivate),
  });
  const { value: links } = useLinks();
  return path && links ? links.linkTo(path) : null;
}

export function SeatFinderCode({ link }: { link: string }): JSX.Element {
  return (
    <a class="seat-finder-code" href={link}>
      <QrCode text={link} label="QR code" />
      Find your table on your phone
    </a>
  );
}
