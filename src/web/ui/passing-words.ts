import { useEffect, useState } from 'preact/hooks';

const SHOWN_MS = 6000;

/** Words that are shown for a moment, and then go by themselves. */
export function usePassingWords(
  shownMs = SHOWN_MS,
): [words: string | undefined, show: (words: string) => void] {
  const [shown, setShown] = useState<{ words: string }>();
  useEffect(() => {
    const timer = shown && setTimeout(setShown, shownMs, undefined);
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
