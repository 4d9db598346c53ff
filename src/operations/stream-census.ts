import type { Sql } from '../platform/database/sql.js';
import type { StreamName } from '../platform/event-store/event-log.js';

const PAGE_SIZE = 100;
const BEFORE_ALL: StreamName = { id: '00000000-0000-0000-0000-000000000000', kind: '' };

// Hops through the index from one stream's events to the next's, and so reads one row of each.
const NEXT_NAMES = `
  WITH RECURSIVE logged (id, kind) AS (
    (SELECT stream_id, kind FROM events WHERE (stream_id, kind) > ($1::uuid, $2::text) ORDER BY 1, 2 LIMIT 1)
    UNION ALL
    SELECT next.* FROM logged, LATERAL (
      SELECT stream_id, kind FROM events WHERE (stream_id, kind) > (logged.id, logged.kind) ORDER BY 1, 2 LIMIT 1
    ) AS next
  )
  (SELECT id, kind FROM logged LIMIT ${PAGE_SIZE})
  UNION
  (SELECT id, kind FROM streams WHERE (id, kind) > ($1::uuid, $2::text) ORDER BY 1, 2 LIMIT ${PAGE_SIZE})
  ORDER BY 1, 2 LIMIT ${PAGE_SIZE}`;

/** Every stream that has a version or an event. In a damaged database it may lack either. */
export async function* everyStream(sql: Sql): AsyncGenerator<StreamName> {
  for (let after: StreamName | undefined = BEFORE_ALL; after;) {
    const page: StreamName[] = await sql(NEXT_NAMES, [after.id, after.kind]);
    yield* page;
    after = page[PAGE_SIZE - 1];
  }
}

export async function countStreams(sql: Sql): Promise<number> {
  const [row] = await sql<{ count: number }>('SELECT count(*)::int AS count FROM streams');
  return row?.count ?? 0;
}

export interface LogCount {
  /** The version that the stream's own row holds. */
  readonly recorded: number;
  readonly last: number;
  readonly events: number;
}

/** In one statement, so that an append is either wholly in it or not at all. */
export async function countLog(sql: Sql, { id, kind }: StreamName): Promise<LogCount> {
  const [row] = await sql<LogCount>(
    `SELECT coalesce((SELECT version FROM streams WHERE id = $1::uuid AND kind = $2), 0) AS recorded,
       coalesce(max(version), 0) AS last, count(*)::int AS events
     FROM events WHERE stream_id = $1::uuid AND kind = $2`,
    [id, kind],
  );
  return row as LogCount;
}

export async function raiseVersion(sql: Sql, stream: StreamName, version: number): Promise<void> {
  await sql(
    `INSERT INTO streams (id, kind, version) VALUES ($1::uuid, $2, $3::int)
     ON CONFLICT (id, kind) DO UPDATE SET version = greatest(streams.version, EXCLUDED.version)`,
    [stream.id, stream.kind, version],
  );
}
