import { useEffect, useState } from 'preact/hooks';

const SHOWN_MS = 6000;

/** Good news for the room, which stays on the board for a moment. */
export function useCheer(): [words: string | undefined, cheer: (words: string) => void] {
  const [shown, setShown] = useState<{ words: string }>();
  useEffect(() => {
    const timer = shown && setTimeout(setShown, SHOWN_MS, undefined);
    return () => {
      clearTimeout(timer);
    };
  }, [shown]);
  return [
    shown?.words,
    (words) => {
      setShown({ words });
    },
  ];
}
