import { setImmediate as breathe } from 'node:timers/promises';
import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import type { Head, StreamKind } from './stream-kind.js';

export interface StreamName {
  readonly kind: string;
  readonly id: string;
}

export interface StoredEvent<Event extends GameEvent = GameEvent> {
  readonly version: number;
  readonly at: Date;
  readonly keyId: string | null;
  readonly schemaVersion: number;
  readonly event: Event;
}

interface EventRow {
  version: number;
  type: string;
  schema_version: number;
  data: object;
  key_id: string | null;
  at: Date;
}

export const PAGE_SIZE = 1000;

const READ = {
  name: 'read-events',
  text: `SELECT version, type, schema_version, data, key_id, at FROM events
         WHERE stream_id = $1::uuid AND kind = $2 AND version > $3::int AND version <= $4::int
         ORDER BY version`,
};

export async function readEvents<Event extends GameEvent>(
  sql: Sql,
  stream: StreamName,
  after: number,
  limit = PAGE_SIZE,
): Promise<StoredEvent<Event>[]> {
  // Versions have no gaps, so a range is a page, and costs the same whatever plan is chosen.
  const rows = await sql<EventRow>(READ, [stream.id, stream.kind, after, after + limit]);
  return rows.map((row) => ({
    version: row.version,
    at: row.at,
    keyId: row.key_id,
    schemaVersion: row.schema_version,
    event: { type: row.type, ...row.data } as Event,
  }));
}

export type EventFormat<Event extends GameEvent = GameEvent> = Pick<
  StreamKind<never, never, Event>,
  'schemaVersion' | 'upcast'
>;

export function upcast<Event extends GameEvent>(
  format: EventFormat<Event>,
  stored: StoredEvent<Event>,
): StoredEvent<Event> {
  if (!format.upcast || stored.schemaVersion >= format.schemaVersion) return stored;
  const event = format.upcast(stored.event, stored.schemaVersion);
  return { ...stored, event, schemaVersion: format.schemaVersion };
}

export async function readVersion(sql: Sql, stream: StreamName): Promise<number> {
  const [row] = await sql<{ version: number }>(
    'SELECT version FROM streams WHERE id = $1::uuid AND kind = $2',
    [stream.id, stream.kind],
  );
  return row?.version ?? 0;
}

/** Holds off every other writer of the stream until the transaction ends. */
export async function lockStream(sql: Sql, stream: StreamName): Promise<void> {
  await sql('SELECT version FROM streams WHERE id = $1::uuid AND kind = $2 FOR UPDATE', [
    stream.id,
    stream.kind,
  ]);
}

/** Folds the events that follow `head` into it. */
export async function catchUp<State, Command, Event extends GameEvent>(
  sql: Sql,
  kind: StreamKind<State, Command, Event>,
  id: string,
  head: Head<State> = { state: kind.initial, version: 0 },
): Promise<Head<State>> {
  let { state, version } = head;
  for (;;) {
    const page = await readEvents<Event>(sql, { kind: kind.name, id }, version);
    for (const stored of page) {
      if (stored.schemaVersion > kind.schemaVersion) {
        throw new Error(`Event ${stored.version} of ${id} was written by a newer Headtable.`);
      }
      if (stored.version !== version + 1)
        throw new Error(`Event ${version + 1} of ${id} is missing.`);
      state = kind.evolve(state, upcast(kind, stored).event);
      version = stored.version;
    }
    if (page.length < PAGE_SIZE) return { state, version };
    // The embedded database answers without ever yielding, which would stall every other request.
    await breathe();
  }
}
