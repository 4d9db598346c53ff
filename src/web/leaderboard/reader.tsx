import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Client, Models } from '../../client/index.js';
import { useRead } from '../ui/cache.js';
import { clientWith, withKey } from '../ui/page.js';

/** Whoever has opened a page that people pass on. */
export interface Reader {
  readonly client: Client;
  /** Null without a key, and undefined until the server has said. */
  readonly me: Models['Me'] | null | undefined;
  /** Her key if it is a viewer's. No other may be put in a link. */
  readonly viewerKey: string | null;
  /** A link to another such page, on this device. */
  readonly hrefOf: (path: string) => string;
  /** Goes on as the public, who in a private club see nothing. */
  readonly dropKey: () => void;
}

interface Props {
  readonly givenKey: string | null;
  readonly page: (reader: Reader) => JSX.Element;
}

export function WithReader({ givenKey, page }: Props): JSX.Element {
  const [key, setKey] = useState(givenKey);
  const dropKey = (): void => {
    setKey(null);
  };
  // What was read with a key leaves the screen with it.
  return <WithKey key={key} givenKey={key} page={page} dropKey={dropKey} />;
}

function WithKey({ givenKey, page, dropKey }: Props & Pick<Reader, 'dropKey'>): JSX.Element {
  const client = useMemo(() => clientWith(givenKey), [givenKey]);
  const me = useRead({
    name: 'reader',
    of: { givenKey },
    load: async () => (givenKey === null ? null : client.readMe({})),
  }).value;
  const viewerKey = me?.role === 'viewer' ? givenKey : null;
  return page({ client, me, viewerKey, hrefOf: (path) => withKey(path, viewerKey), dropKey });
}
