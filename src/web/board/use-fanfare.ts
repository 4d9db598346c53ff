import { useEffect, useRef, useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { chime } from './chime.js';

export interface Fanfare {
  /** The bell that has only just rung. */
  readonly ringing: 'open' | 'close' | null;
  readonly soundOn: boolean;
  /** Call it from a press: browsers allow sound only after one. */
  readonly toggleSound: () => void;
  readonly hear: (event: Models['Event']) => void;
}

const SHOWN_MS = { open: 3000, close: 6000 };

export function useFanfare(): Fanfare {
  const [ring, setRing] = useState<{ kind: 'open' | 'close' } | null>(null);
  const [soundOn, setSoundOn] = useState(false);
  const audio = useRef<AudioContext | null>(null);

  // After a lost connection many bells may come at once. Only the last is drawn, and so heard.
  useEffect(() => {
    if (!ring) return undefined;
    if (audio.current) chime(audio.current, ring.kind === 'close' ? 4 : 2);
    const timer = setTimeout(() => {
      setRing(null);
    }, SHOWN_MS[ring.kind]);
    return () => {
      clearTimeout(timer);
    };
  }, [ring]);

  return {
    ringing: ring?.kind ?? null,
    soundOn,
    toggleSound: () => {
      void audio.current?.close();
      audio.current = audio.current ? null : new AudioContext();
      if (audio.current) chime(audio.current, 1);
      setSoundOn(audio.current !== null);
    },
    hear: ({ type, data }) => {
      if (type === 'BellRung') setRing(data as { kind: 'open' | 'close' });
      if (type === 'BellTakenBack') setRing(null);
    },
  };
}
