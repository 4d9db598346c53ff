import { type ComponentChildren, type JSX, createPortal } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** A preview, and a copy outside the page that is all a printer sees. */
export function Printout({ children }: { children: ComponentChildren }): JSX.Element {
  const print = (): void => {
    window.print();
  };
  return (
    <>
      <button class="primary" onClick={print}>
        Print
      </button>
      <div class="preview">{children}</div>
      {createPortal(<div class="printout">{children}</div>, document.body)}
    </>
  );
}

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: 'M', border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}
