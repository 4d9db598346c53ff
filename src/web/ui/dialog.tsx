import { type ComponentChildren, type JSX, createContext, createPortal } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface DialogProps {
  readonly title: string;
  /** Its own buttons close it. */
  readonly question?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, question, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  // Outside the page, it stays open when the row that opened it moves.
  return createPortal(
    <dialog
      ref={dialog}
      class="card"
      role={question ? 'alertdialog' : undefined}
      aria-label={title}
      onClose={onClose}
    >
      <div class="stack">
        <header class="spread">
          <h2>{title}</h2>
          {!question && <button onClick={onClose}>Close</button>}
        </header>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

/** Holds the id of a form's write that got no answer. It outlasts the dialog, which she may open again. */
export const UnansweredInDialog = createContext<{ current: string | null } | undefined>(undefined);

interface DialogButtonProps {
  /** What the button shows. */
  readonly words: string;
  /** What a screen reader calls it, where the words alone would be the same on many. */
  readonly label?: string;
  readonly title?: string;
  readonly class?: string;
  readonly children: (close: () => void) => ComponentChildren;
}

export function DialogButton({
  words,
  label,
  title,
  children,
  ...button
}: DialogButtonProps): JSX.Element {
  const [opening, setOpening] = useState<symbol>();
  const unanswered = useRef<string | null>(null);
  const open = (): void => {
    setOpening(Symbol());
  };
  // A slow save calls this late, and must not close a dialog that was opened since.
  const close = (): void => {
    setOpening((latest) => (latest === opening ? undefined : latest));
  };
  return (
    <>
      <button type="button" {...button} aria-haspopup="dialog" aria-label={label} onClick={open}>
        {words}
      </button>
      {opening && (
        <Dialog title={title ?? label ?? words} onClose={close}>
          <UnansweredInDialog.Provider value={unanswered}>
            {children(close)}
          </UnansweredInDialog.Provider>
        </Dialog>
      )}
    </>
  );
}
