import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database.js';
import { isOutage } from '../database/outage.js';
import { type Sql, sqlOn } from '../database/sql.js';
import { Discovery } from '../discovery.js';
import type { Work } from '../event-store/unit-of-work.js';
import { Settings } from '../settings.js';
import { Clock } from '../time/clock.js';
import { JOB_HANDLER, type JobKind, type RunBatch, type RunJob } from './job-kind.js';

const POLL_MS = 500;
/** After a kill, another replica may take a job this soon. A running job's lease is renewed. */
const LEASE_SECONDS = 10;
const RENEW_MS = 3000;
const MAX_RUNNING = 256;
const MAX_BACKOFF_MS = 3_600_000;
const STOP_GRACE_MS = 2000;

interface Handler {
  readonly batchSize: number;
  readonly run: RunBatch<object>;
}

export interface NewJob<Payload> {
  readonly payload: Payload;
  /** Now, by default. */
  readonly at?: Date;
  /** Replaces the job of the same kind and key, if there is one. */
  readonly key?: string;
  /** A process runs a lane's jobs one at a time, so that a slow lane delays only itself. */
  readonly lane?: string;
}

interface Claimed {
  readonly id: string;
  readonly kind: string;
  readonly lane: string;
  readonly payload: object;
  readonly tries: number;
  readonly claim: string;
  /** In its lane, from 1. */
  readonly place: number;
  readonly pageWasFull: boolean;
}

const ADD = {
  name: 'add-jobs',
  text: `
    INSERT INTO jobs (kind, restorable, key, lane, payload, run_at)
    SELECT $1::text, $2::boolean, key, $1 || ' ' || coalesce(lane, key), payload, at
    FROM json_to_recordset($3::json) AS job (key text, lane text, payload jsonb, at timestamptz)
    ON CONFLICT (kind, key) DO UPDATE SET payload = EXCLUDED.payload, run_at = EXCLUDED.run_at,
      lane = EXCLUDED.lane, tries = 0, claim = NULL`,
};

// A lease goes by the database's clock, which all replicas share. Only the first of a batch is sure to
// be tried, so a kill costs the others no try.
const CLAIM = {
  name: 'claim-jobs',
  text: `
    WITH due AS (
      SELECT id, lane, run_at FROM jobs
      WHERE run_at <= $1::timestamptz AND leased_until < now() AND kind = ANY($2::text[]) AND lane <> ALL($3::text[])
      ORDER BY run_at, id LIMIT $4::int FOR UPDATE SKIP LOCKED
    )
    UPDATE jobs SET tries = tries + (place = 1)::int, claim = gen_random_uuid(),
      leased_until = now() + interval '${LEASE_SECONDS} seconds'
    FROM (SELECT id AS due_id, row_number() OVER (PARTITION BY lane ORDER BY run_at, id)::int AS place FROM due) AS queued
    WHERE id = due_id AND place <= ($5::int[])[array_position($2, kind)]
    RETURNING id::text, kind, lane, payload, tries + (place > 1)::int AS tries, claim, place, (SELECT count(*) FROM due) = $4 AS "pageWasFull"`,
};

// Its claim is gone if the job was replaced meanwhile, and the replacement has yet to run.
const FINISH = {
  name: 'finish-jobs',
  text: `
    WITH given AS (
      SELECT * FROM unnest($1::bigint[], $2::uuid[], $3::boolean[], $4::timestamptz[], $5::int[])
        AS given (id, claim, ran, again, tries)
    ), done AS (
      DELETE FROM jobs USING given WHERE jobs.id = ANY($1) AND jobs.id = given.id
        AND jobs.claim = given.claim AND ran AND again IS NULL
    )
    UPDATE jobs SET leased_until = 'epoch',
      run_at = CASE WHEN jobs.claim IS NULL OR NOT ran THEN run_at ELSE again END,
      tries = CASE WHEN jobs.claim IS NULL OR NOT ran THEN jobs.tries ELSE given.tries END
    FROM given WHERE jobs.id = ANY($1) AND jobs.id = given.id
      AND (jobs.claim IS NULL OR jobs.claim = given.claim AND (again IS NOT NULL OR NOT ran))`,
};

/** Does the work that follows a write. A job is a row, so any replica may claim it, and a kill loses none. */
@Injectable()
export class JobRunner implements OnModuleInit, OnModuleDestroy {
  private readonly sql: Sql;
  private readonly handlers = new Map<string, Handler>();
  /** By lane. */
  private readonly running = new Map<string, { ids: string[]; done: Promise<void> }>();
  private readonly stopping = new AbortController();
  private timers: NodeJS.Timeout[] = [];
  private claiming: Promise<void> | undefined;
  private woken = false;
  private onTrouble: (error: unknown) => void = () => undefined;

  constructor(
    database: Database,
    private readonly clock: Clock,
    private readonly discovery: Discovery,
    private readonly settings: Settings,
  ) {
    this.sql = sqlOn(database.pool);
  }

  onModuleInit(): void {
    const found = this.discovery.methodsWith<
      { kind: JobKind<object>; batchSize?: number },
      RunJob<object> & RunBatch<object>
    >(JOB_HANDLER);
    for (const { metadata, target } of found) {
      const { kind, batchSize } = metadata;
      if (kind.runsWith?.(this.settings) === false) continue;
      const oneByOne: RunBatch<object> = (jobs, signal) =>
        Promise.all(jobs.map(({ payload, tries }) => target(payload, { tries, signal })));
      this.handlers.set(kind.name, {
        batchSize: batchSize ?? 1,
        run: batchSize ? target : oneByOne,
      });
    }
  }

  async add<Payload extends object>(
    work: Work,
    kind: JobKind<Payload>,
    jobs: readonly NewJob<Payload>[],
  ): Promise<void> {
    if (jobs.length === 0) return;
    const now = this.clock.now();
    const rows = jobs.map((job) => ({ ...job, key: job.key ?? randomUUID(), at: job.at ?? now }));
    await work.sql(ADD, [kind.name, kind.restorable, JSON.stringify(rows)]);
    work.afterCommit(() => {
      this.wake();
    });
  }

  async cancel({ transaction }: Work, kind: JobKind<object>, keys: string[]): Promise<void> {
    await transaction.job.deleteMany({ where: { kind: kind.name, key: { in: keys } } });
  }

  /** Only a server runs jobs. The other commands leave them be. */
  start(onTrouble: (error: unknown) => void): void {
    this.onTrouble = (error) => {
      if (!isOutage(error)) onTrouble(error);
    };
    this.timers = [
      setInterval(() => {
        this.wake();
      }, POLL_MS),
      setInterval(() => void this.renewLeases().catch(this.onTrouble), RENEW_MS),
    ];
    this.wake();
  }

  async onModuleDestroy(): Promise<void> {
    this.timers.splice(0).forEach(clearInterval);
    const finished = async (): Promise<void> => {
      await this.claiming;
      await Promise.all([...this.running.values()].map(({ done }) => done));
    };
    const grace = (): Promise<void> => sleep(STOP_GRACE_MS, undefined, { ref: false });
    await Promise.race([finished(), grace()]);
    this.stopping.abort();
    await Promise.race([finished(), grace()]);
  }

  private wake(): void {
    this.woken = true;
    if (this.claiming || this.timers.length === 0) return;
    this.claiming = this.claimDue()
      .catch(this.onTrouble)
      .finally(() => {
        this.claiming = undefined;
        if (this.woken) this.wake();
      });
  }

  private async claimDue(): Promise<void> {
    // The embedded database answers without ever yielding, so a long queue would stall all requests.
    await nextTurn();
    this.woken = false;
    const claimed = await this.sql<Claimed>(CLAIM, [
      this.clock.now().toISOString(),
      [...this.handlers.keys()],
      [...this.running.keys()],
      MAX_RUNNING - this.running.size,
      [...this.handlers.values()].map(({ batchSize }) => batchSize),
    ]);
    for (const lane of new Set(claimed.map(({ lane }) => lane))) {
      const batch = claimed.filter((job) => job.lane === lane).sort((a, b) => a.place - b.place);
      const done = this.run(batch as [Claimed, ...Claimed[]])
        .catch(this.onTrouble)
        .then((mayHaveMore) => {
          this.running.delete(lane);
          if (mayHaveMore) this.wake();
        });
      this.running.set(lane, { ids: batch.map(({ id }) => id), done });
    }
    // One lane's backlog may have filled the page that was looked at.
    if (claimed[0]?.pageWasFull) this.woken = true;
  }

  /** Gives false if it is likely to have emptied the lane, which can then fill until the next poll. */
  private async run(batch: readonly [Claimed, ...Claimed[]]): Promise<boolean> {
    const [{ kind, tries }] = batch;
    const { signal } = this.stopping;
    const { run, batchSize } = this.handlers.get(kind) as Handler;
    const outcomes = await run(batch, signal).catch((error: unknown) => {
      if (!signal.aborted) this.onTrouble(error);
      return [new Date(this.clock.now().getTime() + Math.min(500 * 2 ** tries, MAX_BACKOFF_MS))];
    });
    const isUntried = outcomes.map((outcome) => outcome !== null && 'untriedUntil' in outcome);
    const nextTries = outcomes.map((outcome) =>
      outcome && 'untriedUntil' in outcome ? outcome.untriedUntil : outcome,
    );
    await this.sql(FINISH, [
      batch.map(({ id }) => id),
      batch.map(({ claim }) => claim),
      batch.map((_, index) => index < nextTries.length),
      batch.map((_, index) => nextTries[index]?.toISOString() ?? null),
      batch.map(({ tries }, index) => (isUntried[index] ? tries - 1 : tries)),
    ]);
    return nextTries.length < batch.length || batch.length === batchSize;
  }

  private async renewLeases(): Promise<void> {
    if (this.running.size === 0) return;
    await this.sql(
      `UPDATE jobs SET leased_until = now() + interval '${LEASE_SECONDS} seconds'
       WHERE id = ANY($1::bigint[]) AND leased_until > now()`,
      [[...this.running.values()].flatMap(({ ids }) => ids)],
    );
  }
}
