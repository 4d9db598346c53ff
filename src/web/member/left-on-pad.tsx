import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Client, Outbox } from '../../client/index.js';
import { membershipWith } from '../ui/memberships.js';
import { storage } from '../ui/storage.js';
import { useWhileVisible } from '../ui/visibility.js';
import { counted } from '../ui/words.js';

interface Unsent {
  readonly night: string;
  readonly table: number;
  readonly taps: number;
}

/** Sends what her scorepad still held when she left it for this page, which may have no connection. */
export function LeftOnPad({ client }: { client: Client }): JSX.Element | null {
  const [unsent, setUnsent] = useState<readonly Unsent[]>([]);
  useWhileVisible(
    (signal) => {
      const outbox = new Outbox(client, { storage: storage('localStorage') });
      const unsubscribe = outbox.subscribe(() => {
        setUnsent(unsentIn(outbox));
      });
      signal.addEventListener('abort', () => {
        unsubscribe();
        outbox.close();
      });
    },
    [client],
  );
  if (unsent.length === 0) return null;

  const player = membershipWith(client.connection.key)?.playerId;
  const follow = player ? `?player=${player}` : '';
  return (
    <aside class="column narrow" aria-label="Unsent taps">
      {unsent.map(({ night, table, taps }) => (
        <p key={`${night}:${table}`} class="notice" role="status">
          ⚠ Table {table} has {counted(taps, 'tap')} still on this phone.{' '}
          <a href={`/table/${night}/${table}${follow}`}>Open the scorepad</a>
        </p>
      ))}
    </aside>
  );
}

function unsentIn({ tables }: Outbox): Unsent[] {
  return tables.held.flatMap(({ night, table, queue: { waiting, refused } }) => {
    const kept = refused.filter(({ handover }) => handover?.status !== 'delivered');
    const taps = waiting.length + kept.flatMap((refusal) => refusal.taps).length;
    return taps > 0 ? [{ night, table, taps }] : [];
  });
}
