import { useRef, useState } from 'preact/hooks';
import { Unanswered } from '../../client/index.js';
import { useWhileVisible } from './visibility.js';

export interface Loaded<Value> {
  /** The last that came. It stays while the next is on its way, and if that fails. */
  readonly value?: Value;
  readonly error?: Error;
  readonly reload: () => void;
  /** Reloads and waits. After a write, it keeps the button busy until the screen shows the result. */
  readonly refresh: () => Promise<void>;
}

const RETRY_MS = 2000;

/**
 * Loads when the inputs change, when the page comes back into view, again while no answer comes,
 * and every `everyMs` if given.
 */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
  everyMs?: number,
): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; error?: Error }>({});
  const latest = useRef(load);
  latest.current = load;
  const again = useRef(() => Promise.resolve());

  useWhileVisible((signal) => {
    let [asked, shown] = [0, 0];
    let timer: number | undefined;
    const read = async (): Promise<void> => {
      if (signal.aborted) return;
      const turn = ++asked;
      const news: typeof state = await latest.current().then(
        (value) => ({ value }),
        (error: unknown) => ({ error: error as Error }),
      );
      // On a slow link answers overtake each other. Only one older than the screen is dropped.
      if (turn < shown) return;
      shown = turn;
      setState(({ value }) => ({ value, ...news }));
      const wait = news.error ? news.error instanceof Unanswered && RETRY_MS : everyMs;
      clearTimeout(timer);
      if (wait) timer = setTimeout(() => void read(), wait);
    };
    signal.addEventListener('abort', () => (shown = Infinity));
    again.current = read;
    void read();
  }, inputs);

  return { ...state, reload: () => void again.current(), refresh: () => again.current() };
}
