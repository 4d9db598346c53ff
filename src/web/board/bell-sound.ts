import { useEffect, useRef, useState } from 'preact/hooks';

/** A small brass bell's partials: pitch in hertz, loudness, and seconds to fade. */
const PARTIALS = [
  [1047, 0.3, 2.2],
  [2100, 0.16, 1.5],
  [2890, 0.1, 1],
  [4250, 0.05, 0.6],
] as const;

const STRIKES_APART = 0.28;

function chime(audio: AudioContext, strikes: number): void {
  for (let strike = 0; strike < strikes; strike++) {
    const at = audio.currentTime + strike * STRIKES_APART;
    for (const [frequency, loudness, seconds] of PARTIALS) {
      const tone = new OscillatorNode(audio, { frequency });
      const fade = new GainNode(audio);
      fade.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.0001, at + seconds);
      tone.connect(fade).connect(audio.destination);
      tone.start(at);
      tone.stop(at + seconds);
    }
  }
}

export interface BellSound {
  /** The bell that has only just rung. */
  readonly ringing: 'open' | 'close' | null;
  readonly soundOn: boolean;
  /** Call it from a press: browsers allow sound only after one. */
  readonly toggleSound: () => void;
  /** Null silences a bell that was taken back. */
  readonly ring: (kind: 'open' | 'close' | null) => void;
}

const SHOWN_MS = { open: 3000, close: 6000 };

export function useBellSound(): BellSound {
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
    ring: (kind) => {
      setRing(kind && { kind });
    },
  };
}
