import { useEffect } from 'preact/hooks';

/** Keeps the screen on where the browser allows it. Hiding the page ends the lock, and WebKit grants one only after a tap. */
export function useAwake(): void {
  useEffect(() => {
    let lock: WakeLockSentinel | undefined;
    const ask = (): void => {
      if (!('wakeLock' in navigator) || document.hidden || lock?.released === false) return;
      navigator.wakeLock.request().then(
        (granted) => (lock = granted),
        () => undefined,
      );
    };
    ask();
    document.addEventListener('visibilitychange', ask);
    document.addEventListener('click', ask);
    return () => {
      document.removeEventListener('click', ask);
      document.removeEventListener('visibilitychange', ask);
    };
  }, []);
}
