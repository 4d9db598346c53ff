import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ServerClock } from '../../../client/index.js';

const HURRY_SECONDS = 10;

/** The time left in a timed round, by the server's clock, since a phone's own may be wrong. */
export function Countdown({ until, clock }: { until: string; clock: ServerClock }): JSX.Element {
  const [, redraw] = useState({});
  const leftMs = Date.parse(until) - clock.now();
  useEffect(() => {
    const timer = setTimeout(redraw, leftMs > 0 ? (leftMs % 1000) + 1 : 1000, {});
    return () => {
      clearTimeout(timer);
    };
  });

  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  return (
    <span class={`countdown ${seconds <= HURRY_SECONDS ? 'hurry' : ''}`} role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
