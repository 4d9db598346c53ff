import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { isOutage } from '../platform/database/outage.js';
import { type Sql, sqlOn } from '../platform/database/sql.js';
import type { Difference } from '../platform/event-store/audit.js';
import type { StreamName } from '../platform/event-store/event-log.js';
import { EventStore } from '../platform/event-store/event-store.js';
import type { ProjectionTable } from '../platform/event-store/stream-kind.js';
import { giveWay } from '../platform/time/slices.js';
import type { Finding, Note } from './notes.js';
import { countLog, countStreams, everyStream, raiseVersion } from './stream-census.js';

const PROGRESS_EVERY_MS = 500;

/** Holds the whole database against its events, one stream at a time, while play goes on. */
@Injectable()
export class Auditor {
  private readonly sql: Sql;

  constructor(
    database: Database,
    private readonly store: EventStore,
  ) {
    this.sql = sqlOn(database.pool);
  }

  async *audit({ mend }: { mend: boolean }): AsyncGenerator<Note> {
    const summary = { type: 'summary' as const, streams: 0, found: 0, mended: 0 };
    const counted = (findings: Finding[]): Finding[] => {
      summary.found += findings.length;
      summary.mended += findings.filter(({ mended }) => mended).length;
      return findings;
    };

    const total = await countStreams(this.sql);
    let progressDue = 0;
    for await (const stream of everyStream(this.sql)) {
      if (performance.now() >= progressDue) {
        yield { type: 'progress', done: summary.streams, total: Math.max(total, summary.streams) };
        progressDue = performance.now() + PROGRESS_EVERY_MS;
      }
      yield* counted(await this.auditStream(stream, mend));
      summary.streams++;
      // The embedded database answers without ever yielding, which would stall every request.
      await giveWay();
    }
    for (const [table, kinds] of this.kindsByTable()) {
      yield* counted(await this.findOrphans(table, kinds, mend));
      await giveWay();
    }
    yield summary;
  }

  private async auditStream(stream: StreamName, mend: boolean): Promise<Finding[]> {
    const finding = (detail: string, mended: boolean): Finding => ({
      type: 'finding',
      streamId: stream.id,
      detail: `${stream.kind}: ${detail}`,
      mended,
    });

    const { recorded, last, events } = await countLog(this.sql, stream);
    const written = Math.max(recorded, last);
    // Its projections are left alone, as they are all that remains of those events.
    if (events < written) {
      const detail = `the log has lost ${written - events} of its ${written} events. Only a backup can bring them back.`;
      return [finding(detail, false)];
    }

    // Any rows that it has are orphans, and a replay of nothing would wipe them.
    if (events === 0 && this.store.projections.has(stream.kind)) return [];

    const findings: Finding[] = [];
    if (recorded < last) {
      if (mend) await raiseVersion(this.sql, stream, last);
      findings.push(finding(`its version is ${recorded}, but it has ${last} events.`, mend));
    }
    try {
      for (const difference of await this.store.audit(stream, { mend })) {
        const { stored, replayed } = difference;
        findings.push({ ...finding(describe(difference), mend), stored, replayed });
      }
    } catch (error) {
      if (isOutage(error)) throw error;
      findings.push(finding(`it cannot be replayed. ${(error as Error).message}`, false));
    }
    return findings;
  }

  /**
   * Rows of a projection that belong to no stream, and which no replay would therefore look at.
   * Those of a night or match that was played are all that remains of its events, so they stay.
   */
  private async findOrphans(
    { table, streamColumn }: ProjectionTable,
    kinds: string[],
    mend: boolean,
  ): Promise<Finding[]> {
    const id = `orphan.${streamColumn}`;
    const orphans = `${table} AS orphan
      WHERE NOT EXISTS (SELECT FROM streams WHERE id = ${id} AND kind = ANY($1::text[]) AND version > 0)
        AND NOT EXISTS (SELECT FROM events WHERE stream_id = ${id} AND kind = ANY($1::text[]))`;
    const wasPlayed = this.wasPlayedSql(id, kinds);
    const groups = await this.sql<{ id: string; count: number; played: boolean }>(
      `SELECT ${id} AS id, count(*)::int AS count, ${wasPlayed} AS played
       FROM ${orphans} GROUP BY 1 ORDER BY 1`,
      [kinds],
    );
    if (mend) await this.sql(`DELETE FROM ${orphans} AND NOT ${wasPlayed}`, [kinds]);
    return groups.map(({ id, count, played }) => {
      const rows = `${table} has ${count === 1 ? 'a row' : `${count} rows`} for it.`;
      return {
        type: 'finding',
        streamId: id,
        detail: played
          ? `it was played, and the log has lost all its events. ${rows} Only a backup can bring them back.`
          : `no such stream, but ${rows}`,
        mended: mend && !played,
      };
    });
  }

  /** A projection with one row for each stream, such as a night's progress, has it from the start of play. */
  private wasPlayedSql(id: string, kinds: string[]): string {
    const tests = kinds
      .flatMap((kind) => this.store.projections.get(kind) ?? [])
      .filter(({ keyColumns }) => keyColumns.length === 0)
      .map(
        ({ table, streamColumn }) => `EXISTS (SELECT FROM ${table} WHERE ${streamColumn} = ${id})`,
      );
    return `(${[...new Set(tests), 'false'].join(' OR ')})`;
  }

  /** Several kinds may share a table, as the games share a night's progress. */
  private kindsByTable(): [ProjectionTable, string[]][] {
    const tables = new Map<string, [ProjectionTable, string[]]>();
    for (const [kind, projections] of this.store.projections) {
      for (const projection of projections) {
        const [, kinds = []] = tables.get(projection.table) ?? [];
        tables.set(projection.table, [projection, [...kinds, kind]]);
      }
    }
    return [...tables.values()];
  }
}

function describe({ table, stored, replayed }: Difference): string {
  if (!stored) return `${table} lacks a row.`;
  if (!replayed) return `${table} has a row too many.`;
  const wrong = Object.keys(replayed).filter(
    (column) => JSON.stringify(stored[column]) !== JSON.stringify(replayed[column]),
  );
  return `a row of ${table} is wrong in ${wrong.join(', ')}.`;
}
