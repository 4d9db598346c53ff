import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem.js';
import type { Caller } from '../http/visit.js';
import { Settings } from '../settings.js';
import { Allowances } from './allowances.js';

/** A valid key is never charged to its address, so a flood cannot lock out the tables beside it. */
@Injectable()
export class RateLimits {
  private readonly byKey: Allowances;
  private readonly byAddress: Allowances;

  constructor({ rateLimit, keylessRateLimit }: Settings) {
    this.byKey = new Allowances(rateLimit);
    this.byAddress = new Allowances(keylessRateLimit);
  }

  /** `holder` is undefined for a key that is not valid. */
  charge(holder: Caller | undefined, request: FastifyRequest): void {
    const hasKey = holder !== undefined && holder.role !== 'public';
    const allowances = hasKey ? this.byKey : this.byAddress;
    if (allowances.perSecond === 0) return;
    const caller = hasKey ? (holder.keyId ?? holder.role) : request.ip;
    if (allowances.spend(caller, performance.now())) return;

    const who = hasKey ? 'One key' : 'Without a valid key, one address';
    throw new Problem(
      'rate-limited',
      `${who} may send ${allowances.perSecond} requests a second. Send this one again in a moment.`,
      {},
      { 'retry-after': '1' },
    );
  }
}
