import { LRUCache } from 'lru-cache';

/** At a bell every table asks at once, so a quiet caller may spend this many seconds' worth. */
const BURST_SECONDS = 2;
const CALLERS_REMEMBERED = 20_000;

/** A token bucket for each caller. */
export class Allowances {
  private readonly buckets = new LRUCache<string, { left: number; at: number }>({
    max: CALLERS_REMEMBERED,
  });

  constructor(readonly perSecond: number) {}

  /** Gives false if the caller has none left. There is always another within a second. */
  spend(caller: string, nowMs: number): boolean {
    const full = this.perSecond * BURST_SECONDS;
    let bucket = this.buckets.get(caller);
    if (!bucket) this.buckets.set(caller, (bucket = { left: full, at: nowMs }));

    bucket.left = Math.min(full, bucket.left + ((nowMs - bucket.at) / 1000) * this.perSecond);
    bucket.at = nowMs;
    if (bucket.left < 1) return false;
    bucket.left--;
    return true;
  }
}
