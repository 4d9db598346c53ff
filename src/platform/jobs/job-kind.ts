import { SetMetadata } from '@nestjs/common';
import type { DecoratorOf } from '../discovery.js';
import type { Settings } from '../settings.js';

/** A job runs at least once, so running it twice must do no harm. */
export interface JobKind<Payload extends object> {
  /** Stored with every job, so it can never change. */
  readonly name: string;
  /** False for what a restored backup must not do again, such as sending a message. */
  readonly restorable: boolean;
  /** A replica whose settings fail this leaves the jobs to the others. */
  readonly runsWith?: (settings: Settings) => boolean;
  /** Never set. It lets the compiler match a kind's jobs with its handler. */
  readonly payload?: Payload;
}

export interface JobContext {
  /** Counts from 1. */
  readonly tries: number;
  /** Aborts when the server stops. */
  readonly signal: AbortSignal;
}

export interface DueJob<Payload> {
  readonly payload: Payload;
  /** Counts from 1. */
  readonly tries: number;
}

/** Gives the time for another try, or null when the job is done. A job that throws is tried again too. */
export type RunJob<Payload> = (payload: Payload, context: JobContext) => Promise<Date | null>;

/** A job that is put off without being tried loses no try. */
export type BatchOutcome = Date | null | { readonly untriedUntil: Date };

/** Like `RunJob`, for one lane's jobs in order. It may stop early, and the rest then lose no try. */
export type RunBatch<Payload> = (
  jobs: readonly DueJob<Payload>[],
  signal: AbortSignal,
) => Promise<BatchOutcome[]>;

export const JOB_HANDLER = Symbol('job handler');

/** Makes a provider's method the handler of a kind of job. */
export function OnJob<Payload extends object>(
  kind: JobKind<Payload>,
): DecoratorOf<RunJob<Payload>> {
  return SetMetadata(JOB_HANDLER, { kind });
}

/** For jobs so small and many that their own queries would cost more than they do. */
export function OnJobBatch<Payload extends object>(
  kind: JobKind<Payload>,
  batchSize: number,
): DecoratorOf<RunBatch<Payload>> {
  return SetMetadata(JOB_HANDLER, { kind, batchSize });
}
