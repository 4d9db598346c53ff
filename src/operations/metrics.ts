import { setTimeout as pause } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import { Database } from '../platform/database/database.js';
import { sqlOn } from '../platform/database/sql.js';
import { EventStore } from '../platform/event-store/event-store.js';
import { LiveFeed } from '../platform/event-store/live-feed.js';
import { Clock } from '../platform/time/clock.js';
import { ZONE_RULES_VERSION } from '../platform/time/times.js';
import { VERSION } from '../platform/version.js';
import { DailyBackups } from './daily-backups.js';

/** A scrape matters most when the database hangs, so it does not wait long for it. */
const DATABASE_WAIT_MS = 2000;

// Once for the process, because its observers of the event loop and the heap cannot be stopped.
const processMetrics = new Registry();
collectDefaultMetrics({ register: processMetrics, eventLoopMonitoringPrecision: 50 });

type Sample = [labels: Record<string, string>, value: number];

/** This replica's figures for Prometheus. Labels hold routes and kinds, never ids. */
@Injectable()
export class Metrics implements OnModuleInit {
  private readonly registry = Registry.merge([processMetrics]);

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly database: Database,
    private readonly clock: Clock,
    store: EventStore,
    feed: LiveFeed,
    backups: DailyBackups,
  ) {
    const { pool } = database;
    this.gauge(
      'info',
      'The versions of Headtable and of its time zone rules',
      () => [[{ version: VERSION, zone_rules: ZONE_RULES_VERSION }, 1]],
      ['version', 'zone_rules'],
    );
    this.gauge(
      'database_connections',
      'Connections in the pool',
      () => [
        [{ state: 'busy' }, pool.totalCount - pool.idleCount],
        [{ state: 'idle' }, pool.idleCount],
      ],
      ['state'],
    );
    this.gauge('database_waiting', 'Queries that wait for a connection', () => [
      [{}, pool.waitingCount],
    ]);
    this.gauge(
      'cached_events',
      'The events whose state is in memory',
      () => store.cachedEvents().map(([kind, events]) => [{ kind }, events]),
      ['kind'],
    );
    this.gauge('open_feeds', 'Readers of live feeds', () => [[{}, feed.countFollowers()]]);
    this.gauge('overdue_jobs', 'Jobs that fell due over a minute ago', () => this.overdueJobs(), [
      'kind',
    ]);
    this.gauge('last_backup_timestamp_seconds', 'When the newest daily backup was written', () => [
      [{}, (backups.newestAt?.getTime() ?? 0) / 1000],
    ]);
  }

  onModuleInit(): void {
    const durations = new Histogram({
      name: 'headtable_http_request_duration_seconds',
      help: 'How long requests took to answer',
      labelNames: ['method', 'route', 'status'],
      buckets: [0.005, 0.025, 0.1, 0.5, 2.5, 10],
      registers: [this.registry],
    });
    this.http.httpAdapter
      .getInstance<FastifyInstance>()
      .addHook('onResponse', (request, reply, done) => {
        const route = request.routeOptions.url ?? 'none';
        durations.observe(
          { method: request.method, route, status: reply.statusCode },
          reply.elapsedTime / 1000,
        );
        done();
      });
  }

  text(): Promise<string> {
    return this.registry.metrics();
  }

  private gauge(
    name: string,
    help: string,
    read: () => Sample[] | Promise<Sample[]>,
    labelNames: string[] = [],
  ): void {
    new Gauge({
      name: `headtable_${name}`,
      help,
      labelNames,
      registers: [this.registry],
      async collect() {
        const samples = await read();
        this.reset();
        for (const [labels, value] of samples) this.set(labels, value);
      },
    });
  }

  private async overdueJobs(): Promise<Sample[]> {
    const counting = sqlOn(this.database.pool)<{ kind: string; count: number }>(
      `SELECT kind, count(*)::int AS count FROM jobs
       WHERE run_at < $1::timestamptz - interval '1 minute' GROUP BY kind`,
      [this.clock.now()],
    );
    const rows = await Promise.race([
      counting.catch(() => []),
      pause(DATABASE_WAIT_MS, [], { ref: false }),
    ]);
    return rows.map(({ kind, count }) => [{ kind }, count]);
  }
}
