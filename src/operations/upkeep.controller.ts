import { Readable } from 'node:stream';
import { type BeforeApplicationShutdown, Body, Controller, Get, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { prometheusContentType } from 'prom-client';
import { type Media, Route } from '../access/route.js';
import { Database } from '../platform/database/database.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { Auditor } from './auditor.js';
import { line } from './backup-format.js';
import { backUp } from './backup.js';
import { Metrics } from './metrics.js';
import type { Note } from './notes.js';

/** A reader who takes nothing for this long has gone, and its transaction is ended. */
const STALLED_MS = 300_000;

const NOTES: Media = {
  mediaTypes: ['application/jsonl'],
  example: [
    line({ type: 'progress', done: 0, total: 12 }),
    line({ type: 'summary', streams: 12, found: 0, mended: 0 }),
  ].join(''),
};
const ABOUT_NOTES =
  'Play goes on meanwhile. The answer comes line by line: `progress {done, total}`, `finding {streamId, detail, mended, stored?, replayed?}`, and last a `summary {streams, found, mended}`. Without a summary, it did not get to the end.';

class AuditRequest extends Retryable {}

@Controller('v1/admin')
export class UpkeepController implements BeforeApplicationShutdown {
  private readonly underWay = new Set<Readable>();

  constructor(
    private readonly auditor: Auditor,
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  beforeApplicationShutdown(): void {
    for (const answer of this.underWay) answer.destroy();
  }

  @Post('verify')
  @Route({
    summary: 'Replay every stream and compare it with the projections',
    description: ABOUT_NOTES,
    keys: ['admin'],
    example: {},
    answer: NOTES,
  })
  verifyProjections(@Body() _: AuditRequest, @Res() reply: FastifyReply): void {
    this.sendNotes(reply, this.auditor.audit({ mend: false }));
  }

  @Post('rebuild')
  @Route({
    summary: 'Rebuild all projections from the events',
    description: ABOUT_NOTES,
    keys: ['admin'],
    example: {},
    answer: NOTES,
  })
  rebuildProjections(@Body() _: AuditRequest, @Res() reply: FastifyReply): void {
    this.sendNotes(reply, this.auditor.audit({ mend: true }));
  }

  @Get('backup')
  @Route({
    summary: 'Download a backup of every club',
    description: 'The file that `headtable backup` writes, and `headtable restore` reads.',
    keys: ['admin'],
    answer: { mediaTypes: ['application/gzip'], example: 'Lines of JSON, in gzip.' },
  })
  downloadBackup(@Res() reply: FastifyReply): void {
    reply.header('content-disposition', 'attachment; filename="headtable-backup.jsonl.gz"');
    this.send(reply.type('application/gzip'), backUp(this.database));
  }

  @Get('metrics')
  @Route({
    summary: "Read this replica's metrics, in Prometheus's format",
    keys: ['admin'],
    answer: { mediaTypes: ['text/plain'], example: 'headtable_open_feeds 3\n' },
  })
  async readMetrics(@Res() reply: FastifyReply): Promise<void> {
    const text = await this.metrics.text();
    void reply.type(prometheusContentType).header('cache-control', 'no-store').send(text);
  }

  private sendNotes(reply: FastifyReply, notes: AsyncIterable<Note>): void {
    this.send(reply.type('application/jsonl'), Readable.from(notes).map(line));
  }

  private send(reply: FastifyReply, answer: Readable): void {
    this.underWay.add(answer.once('close', () => this.underWay.delete(answer)));
    reply.raw.setTimeout(STALLED_MS);
    void reply.headers({ 'cache-control': 'no-store', 'x-accel-buffering': 'no' }).send(answer);
  }
}
