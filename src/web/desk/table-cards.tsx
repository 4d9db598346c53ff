import type { JSX } from 'preact';
import { linkTo } from '../common/address.js';
import { Trouble } from '../common/trouble.js';
import { useKept } from '../common/use-kept.js';
import { useLoaded } from '../common/use-loaded.js';
import type { AtNight } from './places.js';
import { Printout } from './printout.js';
import { QrCode, ReachWarning } from './qr-code.js';

export function TableCards({
  client,
  club,
  night,
  tables,
}: AtNight & { tables: number }): JSX.Element {
  // The server shows a key only once, and makes a new set each time that it is asked.
  const [keys, keep] = useKept<(string | null)[]>('sessionStorage', `table-keys:${night.id}`, []);
  const { error } = useLoaded(async () => {
    if (keys.length >= tables) return;
    const { items } = await client.makeTableKeys({ night: night.id });
    keep(() => items.map(({ key }) => key));
  }, [tables]);

  return (
    <>
      <Trouble error={error} />
      <ReachWarning />
      <Printout>
        {keys.map((key, index) => {
          const table = index + 1;
          const link = linkTo(`/table/${night.id}/${table}`, key);
          return (
            <section key={table} class="slip">
              <p>{club.name}</p>
              <h3>Table {table}</h3>
              <QrCode text={link} label={`QR code for table ${table}`} />
              <p>Point your phone's camera here to keep score.</p>
              <a href={link} target="_blank">
                Open the scorepad of table {table}
              </a>
            </section>
          );
        })}
      </Printout>
    </>
  );
}
