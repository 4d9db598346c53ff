import { Injectable, Logger } from '@nestjs/common';
import pLimit from 'p-limit';
import { type MailSettings, Settings } from '../../platform/settings.js';
import { Clock } from '../../platform/time/clock.js';
import type { Failure } from './smtp-failures.js';
import { type Letter, deliver } from './smtp.js';

const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 15 * 60_000;

export interface Pause {
  readonly failure: Failure;
  /** The mail of each failure in a row. Each doubles the pause. */
  readonly failedIds: readonly string[];
  readonly lastTryAt: Date;
  readonly until: Date;
}

/**
 * All of a server's mail goes through here. A fault of the account or the connection pauses it,
 * because providers lock an account that keeps failing. The pause is kept in memory, so that
 * a restart with mended settings ends it.
 */
@Injectable()
export class SmtpAccount {
  /** Null once the SMTP server has dealt with a mail again. */
  pause: Pause | null = null;
  private isWorking = false;
  private readonly oneAtATime = pLimit(1);
  private readonly log = new Logger();

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** The pause, unless it is time for another try. */
  get pauseInForce(): Pause | null {
    return this.pause && this.pause.until > this.clock.now() ? this.pause : null;
  }

  /** Null means that it was accepted. During a pause it fails as `blocked`, without connecting. */
  async send(letter: Letter, signal?: AbortSignal): Promise<Failure | null> {
    // Until one mail has gone, many clubs' mail must not make as many failed logins.
    if (!this.isWorking) return this.oneAtATime(() => this.tryToSend(letter, signal));
    return this.tryToSend(letter, signal);
  }

  /** Cuts a pause to the shortest, which no number of calls can shorten further. */
  hurry(): void {
    if (this.pause) this.pause = { ...this.pause, until: after(this.pause.lastTryAt, 1) };
  }

  private async tryToSend(letter: Letter, signal?: AbortSignal): Promise<Failure | null> {
    const waiting = this.pauseInForce;
    if (waiting) return { ...waiting.failure, mayHaveArrived: false };

    const failure = await deliver(this.settings.mail as MailSettings, letter, signal);
    if (failure?.kind === 'blocked') this.stopFor(failure, letter.id);
    else this.carryOn();
    return failure;
  }

  private stopFor(failure: Failure, letterId: string): void {
    this.isWorking = false;
    // Mails that were under way together met one fault.
    if (this.pauseInForce) return;
    const lastTryAt = this.clock.now();
    const failedIds = [...(this.pause?.failedIds ?? []), letterId];
    this.pause = { failure, failedIds, lastTryAt, until: after(lastTryAt, failedIds.length) };
    const { problem, cause } = failure;
    this.log.error({ problem, cause, until: this.pause.until }, 'mail paused');
  }

  private carryOn(): void {
    if (this.pause) this.log.warn('mail resumed');
    this.isWorking = true;
    this.pause = null;
  }
}

function after(lastTryAt: Date, failures: number): Date {
  const ms = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
  return new Date(lastTryAt.getTime() + ms);
}
