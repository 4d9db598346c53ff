import { Unanswered } from './errors.js';

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

/** Longer after each failure, and uneven, so that a room of phones does not return as one. */
export function backoffMs(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
}

/** Ends early if the signal aborts. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', end);
  });
}

/** Sends again while no answer comes. A write needs an `id` or `number`, the same each time. */
export async function retry<Answer>(send: () => Promise<Answer>, tries = 4): Promise<Answer> {
  for (let failures = 0; ; failures++) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Unanswered) || failures + 1 >= tries) throw error;
      await pause(backoffMs(failures));
    }
  }
}
