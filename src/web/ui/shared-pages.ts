import { StoredValue } from '../../client/index.js';
import { clientWith, keyInAddress } from './page.js';
import { storage } from './storage.js';

// People pass on the address of a leaderboard, a board or a seat finder. So only a viewer's key may
// stay in it, and any other is kept in the tab.

const inTab = new StoredValue<string | null>(
  storage('sessionStorage'),
  'headtable:reader-key',
  null,
);

/** Lets a page link to those pages with no key in the link. */
export function lendKeyToSharedPages(key: string | null): void {
  inTab.write(key);
}

export function keyOfSharedPage(): string | null {
  const key = keyInAddress();
  if (key === null) return inTab.read();
  lendKeyToSharedPages(key);
  clientWith(key)
    .readMe({})
    .then(({ role }) => {
      if (role !== 'viewer') history.replaceState(null, '', location.pathname + location.search);
    })
    // The page's own reads report a key that does not work.
    .catch(() => undefined);
  return key;
}
