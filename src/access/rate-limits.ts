import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Problem } from '../platform/http/problem.js';
import { Settings } from '../platform/settings.js';
import type { Caller } from './caller.js';

/** At a bell every table asks at once, so a quiet caller may spend this many seconds' worth. */
const BURST_SECONDS = 2;
const CALLERS_REMEMBERED = 20_000;

/** A token bucket for each caller. A rate of 0 is no limit. */
export class TokenBuckets {
  private readonly buckets = new LRUCache<string, { left: number; at: number }>({
    max: CALLERS_REMEMBERED,
  });

  constructor(readonly perSecond: number) {}

  /** Gives false if the caller has none left. There is always another within a second. */
  spend(caller: string, nowMs: number): boolean {
    if (this.perSecond === 0) return true;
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

/** A valid key is never charged to its address, so a flood cannot lock out the tables beside it. */
@Injectable()
export class RateLimits {
  private readonly byKey: TokenBuckets;
  private readonly byAddress: TokenBuckets;

  constructor({ rateLimit, keylessRateLimit }: Settings) {
    this.byKey = new TokenBuckets(rateLimit);
    this.byAddress = new TokenBuckets(keylessRateLimit);
  }

  /** `holder` is undefined for a key that is not valid. */
  charge(holder: Caller | undefined, request: FastifyRequest): void {
    const hasKey = holder !== undefined && holder.role !== 'public';
    const buckets = hasKey ? this.byKey : this.byAddress;
    if (buckets.spend(hasKey ? (holder.keyId ?? holder.role) : request.ip, performance.now()))
      return;

    const who = hasKey ? 'One key' : 'Without a valid key, one address';
    throw new Problem(
      'rate-limited',
      `${who} may send ${buckets.perSecond} requests a second. Send this one again in a moment.`,
      {},
      { 'retry-after': '1' },
    );
  }
}
