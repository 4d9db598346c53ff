import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { milliseconds } from './event-log.js';

/** Events for the end of one stream. */
export interface Append {
  readonly id: string;
  readonly expectedVersion: number;
  /** Null if the caller holds the stream's lock and has just read it, so that the version is enough. */
  readonly expectedLastAt: number | null;
  readonly events: readonly { readonly event: GameEvent; readonly keyId: string | null }[];
}

// `ANY` makes Postgres use the index, where the join alone would make it scan all streams.
const APPEND = {
  name: 'append-events',
  text: `
    WITH given AS (
      SELECT * FROM jsonb_to_recordset($3::jsonb)
        AS given (id uuid, "expectedVersion" int, "expectedLastAt" float8, events jsonb)
    ), as_expected AS (
      SELECT given.* FROM given JOIN streams USING (id)
      WHERE streams.id = ANY(ARRAY(SELECT id FROM given)) AND kind = $1 AND version = "expectedVersion"
        AND ("expectedLastAt" IS NULL OR "expectedLastAt" = ${milliseconds('last_at')})
      FOR NO KEY UPDATE OF streams SKIP LOCKED
    ), logged AS (
      INSERT INTO events (stream_id, kind, version, type, schema_version, data, key_id, at)
      SELECT id, $1, "expectedVersion" + place, item -> 'event' ->> 'type', $2::int,
        (item -> 'event') - 'type', (item ->> 'keyId')::uuid, now()
      FROM as_expected, jsonb_array_elements(events) WITH ORDINALITY AS listed (item, place)
    )
    UPDATE streams SET version = "expectedVersion" + jsonb_array_length(events), last_at = now()
    FROM as_expected
    WHERE streams.id = ANY(ARRAY(SELECT id FROM as_expected)) AND streams.id = as_expected.id AND kind = $1
    RETURNING streams.id, ${milliseconds('last_at')} AS at`,
};

/**
 * Appends to several streams in one statement, which waits for no lock. For each it gives the time of its
 * new events, or null if the stream was not as expected or another transaction had locked it.
 */
export async function appendEvents(
  sql: Sql,
  kind: { readonly name: string; readonly schemaVersion: number },
  appends: readonly Append[],
): Promise<(number | null)[]> {
  const stored = await sql<{ id: string; at: number }>(APPEND, [
    kind.name,
    kind.schemaVersion,
    JSON.stringify(appends),
  ]);
  const times = new Map(stored.map(({ id, at }) => [id, at]));
  return appends.map(({ id }) => times.get(id) ?? null);
}

/** Gives each of the streams the row that its first append needs. */
export async function createStreams(sql: Sql, kind: string, ids: readonly string[]): Promise<void> {
  await sql(
    'INSERT INTO streams (id, kind, version) SELECT unnest($1::uuid[]), $2, 0 ON CONFLICT DO NOTHING',
    [ids, kind],
  );
}
