import { type Client, createClient } from '../../client/index.js';

/** What follows the page's name in its path. */
export function pathParts(): string[] {
  return location.pathname.split('/').slice(2);
}

/** Keys travel in the fragment, which a browser never sends to a server. */
export function keyInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('key');
}

export function linkTo(path: string, key: string | null): string {
  return `${location.origin}${path}${key === null ? '' : `#key=${encodeURIComponent(key)}`}`;
}

export function clientWith(key: string | null): Client {
  // A header takes only ASCII. This way a mistyped key is refused in the ordinary way.
  return createClient({ url: location.origin, key: key?.replace(/[^!-~]/gu, '?') });
}
