import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { StoredValue, createClient, newId } from '../../../../client/index.js';
import { Sending } from '../../../ui/outbox.js';
import { clientWith, keyInAddress, mount } from '../../../ui/page.js';
import { pathParts } from '../../../ui/router.js';
import { keyOfSharedPage } from '../../../ui/shared-pages.js';
import { storage } from '../../../ui/storage.js';
import { followedPlayer } from './my-table.js';
import { Pad } from './pad.js';
import { Scorepad } from './scorepad.js';

/** A request that hangs holds up the taps behind it, so it is given up sooner than usual. */
const TIMEOUT_MS = 8000;
const TAB_IN_USE = 'headtable:scorepad-in-use';

const [night = '', table = ''] = pathParts();
// A member's own key stays in the tab, and out of an address that she might pass on.
const key = followedPlayer() ? keyOfSharedPage() : keyInAddress();
const client = createClient({ ...clientWith(key).connection, timeoutMs: TIMEOUT_MS });
const saved = storage('localStorage');
let pad = new Pad(client, night, Number(table), saved);

// Tabs cannot lock the storage, so a hidden one leaves the sending to the one that was shown last.
const thisTab = newId();
const tabInUse = new StoredValue(saved, TAB_IN_USE, thisTab);
addEventListener('storage', ({ key: name, newValue }) => {
  if (name !== TAB_IN_USE || !document.hidden) return;
  if (newValue === null) pad.outbox.reopen();
  else pad.outbox.close();
});
addEventListener('pagehide', () => {
  if (tabInUse.read() === thisTab) saved?.removeItem(TAB_IN_USE);
});

function followVisibility(): void {
  if (document.hidden) {
    pad.sleep();
  } else {
    tabInUse.write(thisTab);
    pad.wake();
  }
}
document.addEventListener('visibilitychange', followVisibility);
followVisibility();

addEventListener('online', () => {
  if (!document.hidden) pad.link.start();
});
addEventListener('offline', () => {
  if (!document.hidden) pad.link.start('down');
});
if ('serviceWorker' in navigator) {
  navigator.serviceWorker.register('/assets/offline.js', { scope: '/table/' }).catch(console.warn);
}

function Page(): JSX.Element {
  const [, redraw] = useState({});
  const moveTo = (table: number): void => {
    pad.sleep();
    pad.outbox.close();
    pad = new Pad(client, night, table, saved);
    history.replaceState(null, '', `/table/${night}/${table}${location.search}`);
    followVisibility();
    redraw({});
  };
  document.title = `Table ${pad.table} · Headtable`;
  return (
    <Sending key={pad.table} outbox={pad.outbox}>
      <Scorepad pad={pad} moveTo={moveTo} />
    </Sending>
  );
}

mount(<Page />);
