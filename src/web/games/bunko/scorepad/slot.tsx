import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Longer than it takes a thumb that is already moving to land. */
const STEADY_MS = 600;

interface Props {
  readonly class: string;
  /** What a press here does. For a moment after that changes, the slot takes none. */
  readonly meaning: string;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

/** A place of fixed size on the pad, so that nothing moves when the bell rings. */
export function Slot({ meaning, disabled, children, ...slot }: Props): JSX.Element {
  const [steady, setSteady] = useState(meaning);
  useEffect(() => {
    const timer = setTimeout(setSteady, STEADY_MS, meaning);
    return () => {
      clearTimeout(timer);
    };
  }, [meaning]);
  return (
    <fieldset class={`slot ${slot.class}`} disabled={disabled === true || meaning !== steady}>
      {children}
    </fieldset>
  );
}
