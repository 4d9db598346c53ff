import type { ComponentChildren, JSX } from 'preact';
import { type Read, read, useRead } from './cache.js';
import { Loading } from './loading-screen.js';
import { clientWith, withKey } from './page.js';

/** Gives the whole address of a page, or of any other path, as another device opens it. */
export type LinkTo = (path: string, key?: string | null) => string;

const LIMITS = {
  internet: null,
  network: 'Links to this server work only on its own wifi or network, and not from home.',
  computer:
    'Links to this server work only on this computer. For phones on the same wifi, start it with HOST=0.0.0.0.',
};

interface Links {
  readonly linkTo: LinkTo;
  readonly reach: keyof typeof LIMITS;
}

/** This page's own address will not do for other devices if it is, say, localhost. */
export function useLinks(): Omit<Read<Links>, 'refresh'> {
  const { value, error } = useRead(
    read(clientWith(null), 'readAddress', { from: location.origin }),
  );
  if (!value) return { error };
  const linkTo: LinkTo = (path, key = null) => value.url + withKey(path, key);
  return { value: { linkTo, reach: value.reach } };
}

interface Props {
  /** The links are for the room, where the server's own network is enough. */
  readonly forTheRoom?: boolean;
  readonly children?: (linkTo: LinkTo) => ComponentChildren;
}

/** Shows links for other devices, and says so if those may not reach the server. */
export function SharedLinks({ forTheRoom, children }: Props): JSX.Element {
  const { value, error } = useLinks();
  if (!value) return <Loading error={error} />;
  const limit = forTheRoom && value.reach === 'network' ? null : LIMITS[value.reach];
  return (
    <>
      {limit && <p class="notice">{limit}</p>}
      {children?.(value.linkTo)}
    </>
  );
}
