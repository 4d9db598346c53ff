import { type Client, StoredValue } from '../../client/index.js';
import { needsKey } from './errors.js';
import { storage } from './storage.js';

/** A place in a club that this device remembers, with the key to it. */
export interface Membership {
  readonly clubId: string;
  readonly clubName: string;
  /** Null while she waits to be approved. */
  readonly playerId: string | null;
  readonly role: 'organiser' | 'member';
  readonly key: string;
  /** A reminder's link expires, and a key from signing in ends when she changes her email. */
  readonly from: 'sign-in' | 'link' | 'reminder';
}

const stored = new StoredValue<Membership[]>(storage('localStorage'), 'headtable:memberships', []);

/** The latest first. */
export function memberships(): Membership[] {
  return stored.read();
}

export function membershipWith(key: string | null | undefined): Membership | undefined {
  return memberships().find((each) => each.key === key);
}

/** A device keeps one key for a player, and a link that she opens never displaces a better one. */
export function remember(fresh: Membership): void {
  const others = memberships().filter(({ key }) => key !== fresh.key);
  const old = others.find(({ playerId }) => playerId !== null && playerId === fresh.playerId);
  const ranks = ['reminder', 'link', 'sign-in'];
  const kept = old && ranks.indexOf(old.from) > ranks.indexOf(fresh.from) ? old : fresh;
  stored.write([kept, ...others.filter((each) => each !== old)]);
}

export function forget(key: string | null | undefined): void {
  stored.write(memberships().filter((each) => each.key !== key));
}

/** Revokes the client's own key. */
export async function signOutOf(client: Client): Promise<void> {
  try {
    const { clubId, keyId } = await client.readMe({});
    await client.revokeKey({ club: clubId ?? '', key: keyId ?? '' });
  } catch (error) {
    if (!needsKey(error as Error)) throw error;
  }
  forget(client.connection.key);
}
