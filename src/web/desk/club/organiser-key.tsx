import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Tick } from '../../ui/form.js';
import { SharedLinks } from '../../ui/links.js';
import { Printout, QrCode } from '../../ui/printing.js';
import { Copyable } from '../../ui/sharing.js';
import { isRemembered, rememberKey } from '../own-key.js';

/** An organiser's key, to be copied or printed. */
export function OrganiserKey({
  clubName,
  secret,
}: {
  clubName: string;
  secret: string;
}): JSX.Element {
  return (
    <>
      <Copyable what="key" text={secret} />
      <details>
        <summary>A card to print, or to scan with a phone</summary>
        <div class="stack">
          <SharedLinks>
            {(linkTo) => (
              <Printout>
                <section class="slip">
                  <p>{clubName}</p>
                  <h3>Desk key</h3>
                  <QrCode text={linkTo('/desk', secret)} label="QR code that opens the desk" />
                  <p>Or go to {linkTo('/desk')} and type:</p>
                  <code>{secret}</code>
                </section>
              </Printout>
            )}
          </SharedLinks>
        </div>
      </details>
    </>
  );
}

export function RememberKey({ secret }: { secret: string }): JSX.Element {
  const [remembered, setRemembered] = useState(() => isRemembered(secret));
  const change = (wanted: boolean): void => {
    rememberKey(wanted ? secret : null);
    setRemembered(wanted);
  };
  return (
    <Tick checked={remembered} onTick={change}>
      Remember it on this device, which is my own
    </Tick>
  );
}
