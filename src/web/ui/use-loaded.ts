import { useEffect, useState } from 'preact/hooks';
import { Unanswered } from '../../client/index.js';

export interface Loaded<Value> {
  /** The last that came. It stays while the next is on its way, and if that fails. */
  readonly value?: Value;
  readonly error?: Error;
  readonly reload: () => void;
}

const RETRY_MS = 2000;

/** Loads when the inputs change, again while no answer comes, and every `everyMs` if given. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
  everyMs?: number,
): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; error?: Error }>({});
  const [turn, setTurn] = useState(0);
  const reload = (): void => {
    setTurn((each) => each + 1);
  };

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const settle = (news: typeof state, wait?: number): void => {
      if (!wanted) return;
      setState(({ value }) => ({ value, ...news }));
      if (wait !== undefined) timer = setTimeout(reload, wait);
    };
    load().then(
      (value) => {
        settle({ value }, everyMs);
      },
      (error: unknown) => {
        settle({ error: error as Error }, error instanceof Unanswered ? RETRY_MS : undefined);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, turn]);

  return { ...state, reload };
}
