import { type VNode, render } from 'preact';
import { type Client, createClient } from '../../client/index.js';
import { ignoreDoubleTaps } from './double-taps.js';

/** Keys travel in the fragment, which a browser never sends to a server. */
export function keyInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('key');
}

/** For a link on this device. One for another is made in links.tsx. */
export function withKey(path: string, key: string | null): string {
  return key === null ? path : `${path}#key=${encodeURIComponent(key)}`;
}

export function clientWith(key: string | null): Client {
  // A header takes only ASCII. This way a mistyped key is refused in the ordinary way.
  return createClient({ url: location.origin, key: key?.replace(/[^!-~]/gu, '?') });
}

export function mount(page: VNode): void {
  ignoreDoubleTaps();
  render(page, document.getElementById('page') ?? document.body);
  // A new key in the fragment does not load the page again by itself.
  addEventListener('hashchange', () => {
    location.reload();
  });
}
