import { type Client, type Models, Refused } from '../../client/index.js';
import { type Read, useRead } from '../ui/cache.js';
import { clientWith } from '../ui/page.js';
import { useStored } from '../ui/storage.js';
import type { DeskProps } from './context.js';

type NewKey = Models['NewKey'];

/** A repeat does not show the secret again, so a key whose answer was lost is replaced. */
export async function issueKey(client: Client, club: string, wanted: NewKey): Promise<string> {
  const { id, key } = await client.makeKey({ club }, wanted);
  if (key !== null) return key;
  await client.revokeKey({ club, key: id });
  return issueKey(client, club, { ...wanted, id: undefined });
}

/** A key for links that are handed round. Each device makes one, and another if that is revoked. */
export function useSharedKey(
  { client, club }: DeskProps,
  role: NewKey['role'],
  label: string,
): Read<string> {
  const [kept, keep] = useStored<string | null>('localStorage', `${role}-key:${club.id}`, null);
  return useRead({
    name: 'sharedKey',
    of: { club: club.id, role },
    load: async () => {
      if (kept !== null && (await stillWorks(kept))) return kept;
      const key = await issueKey(client, club.id, { role, label });
      keep(() => key);
      return key;
    },
  });
}

export async function stillWorks(key: string): Promise<boolean> {
  try {
    await clientWith(key).readMe({});
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}
