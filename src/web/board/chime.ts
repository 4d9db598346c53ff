/** A small brass bell's partials: pitch in hertz, loudness, and seconds to fade. */
const PARTIALS = [
  [1047, 0.3, 2.2],
  [2100, 0.16, 1.5],
  [2890, 0.1, 1],
  [4250, 0.05, 0.6],
] as const;

const STRIKES_APART = 0.28;

export function chime(audio: AudioContext, strikes: number): void {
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
