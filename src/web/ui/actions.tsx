import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { insist, newId } from '../../client/index.js';
import { ErrorNotice } from './errors.js';

export interface Action {
  readonly busy: boolean;
  readonly error?: Error;
  /** `write` is sent again with the same id while no answer comes. A double tap runs it once. */
  readonly run: <Answer>(
    write: (id: string) => Promise<Answer>,
    then?: (answer: Answer) => void,
  ) => void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const running = useRef(false);

  const run: Action['run'] = (write, then) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const id = newId();
    insist(() => write(id))
      .finally(() => (running.current = false))
      .then((answer) => {
        setState({ busy: false });
        then?.(answer);
      })
      .catch((error: unknown) => {
        setState({ busy: false, error: error as Error });
      });
  };
  return { ...state, run };
}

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
      <ErrorNotice error={error} />
    </>
  );
}
