import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import type { StreamName } from './event-log.js';

/** An event for a stream that has no rules and no state, and is only a log of what happened. */
export interface Publication<Event extends GameEvent = GameEvent> {
  readonly stream: StreamName;
  readonly event: Event;
  /** The key that caused it, where that is not the key of its work. */
  readonly keyId?: string | null;
}

export interface StoredPublication extends Publication {
  readonly version: number;
  readonly at: Date;
}

const PUBLISH = {
  name: 'publish-events',
  text: `
    WITH given AS (
      SELECT * FROM json_to_recordset($1::json) AS given (place int, id uuid, kind text, event jsonb, "keyId" uuid)
    ), grown AS (
      INSERT INTO streams (id, kind, version)
      SELECT id, kind, count(*) FROM given GROUP BY id, kind ORDER BY id, kind
      ON CONFLICT (id, kind) DO UPDATE SET version = streams.version + EXCLUDED.version
      RETURNING id, kind, version AS last
    ), numbered AS (
      SELECT *, (last + 1 - row_number() OVER (PARTITION BY id, kind ORDER BY place DESC))::int AS version
      FROM given JOIN grown USING (id, kind)
    ), logged AS (
      INSERT INTO events (stream_id, kind, version, type, schema_version, data, key_id, at)
      SELECT id, kind, version, event ->> 'type', 1, event - 'type', "keyId", $2::text::timestamptz
      FROM numbered
    )
    SELECT version FROM numbered ORDER BY place`,
};

/**
 * A stream's row stays locked until the commit, so its versions have no gaps and follow the order of
 * commits. That is why nothing that could wait may follow this in a transaction.
 */
export async function storePublications(
  sql: Sql,
  publications: readonly Publication[],
  at: Date,
): Promise<StoredPublication[]> {
  const given = publications.map(({ stream, event, keyId }, place) => ({
    place,
    ...stream,
    event,
    keyId,
  }));
  const rows = await sql<{ version: number }>(PUBLISH, [JSON.stringify(given), at.toISOString()]);
  return publications.map((each, place) => ({ ...each, version: rows[place]?.version ?? 0, at }));
}
