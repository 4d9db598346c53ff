import { useEffect } from 'preact/hooks';

/**
 * Runs `start` while the page is in view, and afresh when it comes back or the network does.
 * A browser allows six connections to a host, so a hidden tab must hold none, and one that
 * was open while a phone slept may be dead with no sign.
 */
export function useWhileVisible(
  start: (signal: AbortSignal) => void,
  inputs: readonly unknown[],
): void {
  useEffect(() => {
    const listening = new AbortController();
    let running = new AbortController();
    const restart = (): void => {
      running.abort();
      running = new AbortController();
      if (!document.hidden) start(running.signal);
    };
    document.addEventListener('visibilitychange', restart, listening);
    addEventListener('online', restart, listening);
    restart();
    return () => {
      listening.abort();
      running.abort();
    };
  }, [...inputs]);
}
