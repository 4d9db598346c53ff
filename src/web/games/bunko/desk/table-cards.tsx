import type { JSX } from 'preact';
import type { NightProps } from '../../../desk/context.js';
import { useRead } from '../../../ui/cache.js';
import { ErrorNotice } from '../../../ui/errors.js';
import { SharedLinks } from '../../../ui/links.js';
import { Printout, QrCode } from '../../../ui/printing.js';
import { useStored } from '../../../ui/storage.js';

export function TableCards({
  client,
  club,
  night,
  tables,
}: NightProps & { tables: number }): JSX.Element {
  // The server shows a key only once, and makes a new set each time that it is asked.
  const [keys, keep] = useStored<(string | null)[]>('sessionStorage', `table-keys:${night.id}`, []);
  const { error } = useRead({
    name: 'tableKeys',
    of: { night: night.id, tables },
    load: async () => {
      if (keys.length >= tables) return null;
      const { items } = await client.makeTableKeys({ night: night.id });
      keep(() => items.map(({ key }) => key));
      return null;
    },
  });

  return (
    <>
      <ErrorNotice error={error} />
      <SharedLinks forTheRoom>
        {(linkTo) => (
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
        )}
      </SharedLinks>
    </>
  );
}
