import type { Reception } from './receiver.js';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
/** The seconds to wait after each failed try: about two days in all. */
const WAITS = [
  5,
  30,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  HOUR,
  3 * HOUR,
  6 * HOUR,
  12 * HOUR,
  DAY,
];
/** Each wait is longer by up to this share, so that messages which failed together come back apart. */
const JITTER = 0.2;
const OVERLOADED = [429, 502, 504];
/** For a receiver that does not say how long. One message that it chokes on must not hold up the rest. */
const LONGEST_PAUSE = 5 * MINUTE;
export const GONE = 410;

export interface RetryPlan {
  /** Null if the message is not to be tried again. */
  readonly nextTryAt: Date | null;
  /** Until when the receiver is sent nothing at all, if it is overloaded. */
  readonly pausedUntil: Date | null;
}

/** What follows a try, as Standard Webhooks recommends. `chance` is from 0 to 1. */
export function planRetry(
  { status, error, retryAfter }: Reception,
  tries: number,
  now: Date,
  chance: number,
): RetryPlan {
  if (error === null || status === GONE) return { nextTryAt: null, pausedUntil: null };
  const after = (seconds: number): Date => new Date(now.getTime() + seconds * 1000);
  const wait = (WAITS[tries - 1] ?? Infinity) * (1 + JITTER * chance);
  const isOverloaded = OVERLOADED.includes(status ?? 0);
  const pause = secondsAsked(retryAfter, now) ?? (isOverloaded ? Math.min(wait, LONGEST_PAUSE) : 0);
  return {
    nextTryAt: tries > WAITS.length ? null : after(Math.max(wait, pause)),
    pausedUntil: pause > 0 ? after(pause) : null,
  };
}

/** `Retry-After` holds seconds or a date (RFC 9110). More than a day counts as a day. */
function secondsAsked(header: string | undefined, now: Date): number | null {
  if (header === undefined) return null;
  const seconds = /^\d+$/.test(header)
    ? Number(header)
    : (Date.parse(header) - now.getTime()) / 1000;
  return seconds > 0 ? Math.min(seconds, DAY) : null;
}
