import type { ComponentChildren, JSX } from 'preact';
import { Trouble } from './trouble.js';
import { useAction } from './use-action.js';

interface Props<Answer> {
  readonly write: (id: string) => Promise<Answer>;
  readonly then?: (answer: Answer) => void;
  /** A question to put first, for what cannot be taken back. */
  readonly ask?: string;
  readonly primary?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A button that writes to the API, and says so if that fails. */
export function WriteButton<Answer>(props: Props<Answer>): JSX.Element {
  const { write, then, ask, primary, label, children } = props;
  const { run, busy, error } = useAction();
  const press = (): void => {
    if (ask === undefined || confirm(ask)) run(write, then);
  };
  return (
    <>
      <button class={primary ? 'primary' : ''} aria-busy={busy} aria-label={label} onClick={press}>
        {children}
      </button>
      <Trouble error={error} />
    </>
  );
}
