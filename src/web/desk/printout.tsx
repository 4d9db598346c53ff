import { type ComponentChildren, type JSX, createPortal } from 'preact';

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
