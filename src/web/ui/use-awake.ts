import { useEffect } from 'preact/hooks';

/** Keeps the screen on where the browser allows it. Hiding the page ends the lock. */
export function useAwake(): void {
  useEffect(() => {
    const ask = (): void => {
      if (!('wakeLock' in navigator) || document.hidden) return;
      navigator.wakeLock.request().catch(() => undefined);
    };
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
    };
  }, []);
}
