import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { dropSql, putSql, rowsOfStream } from './projection-sql.js';
import type { ProjectionTable, RowChanges } from './stream-kind.js';

/** Events for the end of one stream, with the projection rows that they change. */
export interface Append {
  readonly id: string;
  readonly expectedVersion: number;
  readonly events: readonly { readonly event: GameEvent; readonly keyId: string | null }[];
  /** One for each of the kind's projections, in order. */
  readonly changes: readonly RowChanges[];
}

interface Destination {
  readonly name: string;
  readonly schemaVersion: number;
  readonly projections: readonly ProjectionTable[];
}

// The version check is the only arbiter between writers: everything else hangs on its row.
// Streams are taken in order of id so that two replicas cannot deadlock.
const ADVANCE_AND_LOG = `
  WITH won AS (
    INSERT INTO streams (id, kind, version)
    SELECT id, $1::text, version FROM unnest($2::uuid[], $4::int[]) AS wanted (id, version) ORDER BY id
    ON CONFLICT (id, kind) DO UPDATE SET version = EXCLUDED.version
    WHERE streams.version = ($3::int[])[array_position($2::uuid[], streams.id)]
    RETURNING id
  ), logged AS (
    INSERT INTO events (stream_id, kind, version, type, schema_version, data, key_id, at)
    SELECT id, $1::text, version, type, $6::int, data, key, now()
    FROM json_to_recordset($5::json) AS given (id uuid, version int, type text, data jsonb, key uuid)
    WHERE id IN (SELECT id FROM won)
  )`;

/**
 * Commits to several streams of one kind in a single statement.
 * Gives true for each append that was stored, and false for each that lost a race.
 */
export async function append(
  sql: Sql,
  kind: Destination,
  appends: readonly Append[],
): Promise<boolean[]> {
  const values: unknown[] = [
    kind.name,
    appends.map(({ id }) => id),
    appends.map(({ expectedVersion }) => expectedVersion),
    appends.map(({ expectedVersion, events }) => expectedVersion + events.length),
    JSON.stringify(appends.flatMap(eventRows)),
    kind.schemaVersion,
  ];

  // A roll touches one projection. Leaving out the others keeps its statement small.
  let name = `append ${kind.name}`;
  let text = ADVANCE_AND_LOG;
  kind.projections.forEach((table, index) => {
    for (const [change, toSql] of [
      ['put', putSql],
      ['drop', dropSql],
    ] as const) {
      const rows = appends.flatMap(({ id, changes }) =>
        rowsOfStream(table, id, changes[index]?.[change] ?? []),
      );
      if (rows.length === 0) continue;
      const parameter = values.push(JSON.stringify(rows));
      const ifWon = `given.${table.streamColumn} IN (SELECT id FROM won)`;
      name += ` ${change}${index}`;
      text += `, ${change}${index} AS (${toSql(table, parameter, ifWon)})`;
    }
  });

  const won = await sql<{ id: string }>({ name, text: `${text} SELECT id FROM won` }, values);
  const stored = new Set(won.map(({ id }) => id));
  return appends.map(({ id }) => stored.has(id));
}

function eventRows({ id, expectedVersion, events }: Append): object[] {
  return events.map(({ event: { type, ...data }, keyId }, index) => ({
    id,
    version: expectedVersion + index + 1,
    type,
    data,
    key: keyId,
  }));
}
