import { StoredValue } from '../../client/index.js';
import { memberships } from '../ui/memberships.js';
import { storage } from '../ui/storage.js';

const NAME = 'headtable:desk-key';
const inTab = new StoredValue<string | null>(storage('sessionStorage'), NAME, null);
const onDevice = new StoredValue<string | null>(storage('localStorage'), NAME, null);

export function keptKey(): string | null {
  const signedIn = memberships().find(({ role }) => role === 'organiser');
  return inTab.read() ?? onDevice.read() ?? signedIn?.key ?? null;
}

/** Until the tab is closed. */
export function keepKey(key: string | null): void {
  inTab.write(key);
}

/** Until she signs out. */
export function rememberKey(key: string | null): void {
  onDevice.write(key);
}

export function isRemembered(key: string): boolean {
  return onDevice.read() === key;
}

export function forgetKey(): void {
  storage('sessionStorage')?.clear();
  rememberKey(null);
}
