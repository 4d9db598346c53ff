import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Client, Outbox } from '../../client/index.js';
import { storage } from '../ui/storage.js';
import { useWhileVisible } from '../ui/visibility.js';
import { counted } from '../ui/words.js';

interface Unsent {
  readonly night: string;
  readonly table: number;
  readonly taps: number;
}

/** Sends what her scorepad still held when she left it for this page. */
export function LeftOnPad({ client, player }: { client: Client; player: string }): JSX.Element {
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
  return (
    <>
      {unsent.map(({ night, table, taps }) => (
        <p key={`${night}:${table}`} class="notice" role="status">
          ⚠ Table {table} has {counted(taps, 'tap')} still on this phone.{' '}
          <a href={`/table/${night}/${table}?player=${player}`}>Open the scorepad</a>
        </p>
      ))}
    </>
  );
}

function unsentIn({ tables }: Outbox): Unsent[] {
  return tables.held.flatMap(({ night, table, queue: { waiting, refused } }) => {
    const kept = refused.filter(({ handover }) => handover?.status !== 'delivered');
    const taps = waiting.length + kept.flatMap((refusal) => refusal.taps).length;
    return taps > 0 ? [{ night, table, taps }] : [];
  });
}
