import { useRef, useState } from 'preact/hooks';
import { insist, newId } from '../../client/index.js';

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
