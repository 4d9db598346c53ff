import { Outage } from '../database/outage.js';
import type { Sql } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { giveWay } from '../time/slices.js';
import type { Replay, StreamKind } from './stream-kind.js';

export interface StreamName {
  readonly kind: string;
  readonly id: string;
}

export interface StoredEvent {
  readonly version: number;
  readonly at: Date;
  readonly keyId: string | null;
  readonly schemaVersion: number;
  readonly event: GameEvent;
}

interface EventRow {
  version: number;
  type: string;
  schema_version: number;
  data: object;
  key_id: string | null;
  at: number;
}

export const PAGE_SIZE = 1000;

const READ = {
  name: 'read-events',
  text: `SELECT version, type, schema_version, data, key_id, ${milliseconds('at')} AS at FROM events
         WHERE stream_id = $1::uuid AND kind = $2 AND version > $3::int AND version <= $4::int
         ORDER BY version`,
};

export async function readEvents(
  sql: Sql,
  stream: StreamName,
  after: number,
  limit = PAGE_SIZE,
): Promise<StoredEvent[]> {
  // Versions have no gaps, so a range is a page, and costs the same whatever plan is chosen.
  const rows = await sql<EventRow>(READ, [stream.id, stream.kind, after, after + limit]);
  return rows.map((row) => ({
    version: row.version,
    at: new Date(row.at),
    keyId: row.key_id,
    schemaVersion: row.schema_version,
    event: { type: row.type, ...row.data },
  }));
}

/** The one place where a stored event is converted. `before` is the stream's state just before it. */
export function currentForm<State, Command, Event extends GameEvent>(
  kind: StreamKind<State, Command, Event>,
  { event, schemaVersion, version }: StoredEvent,
  before: State,
): Event {
  if (schemaVersion === kind.schemaVersion) return event as Event;
  if (schemaVersion < kind.schemaVersion && kind.upcast)
    return kind.upcast(event, before, schemaVersion);
  throw new Error(`Event ${version} of a ${kind.name} was written by a newer Headtable.`);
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

/** SQL for a time as a number, which is quick to read, and the same in any session's time zone. */
export function milliseconds(column: string): string {
  return `round(date_part('epoch', ${column}) * 1000)`;
}

export function emptyStream<State>({ initial }: { readonly initial: State }): Replay<State> {
  return { state: initial, version: 0, lastAt: null };
}

/** Folds the events that follow `known` into it, or all of them if the log no longer leads to it. */
export async function catchUp<State, Command, Event extends GameEvent>(
  sql: Sql,
  kind: StreamKind<State, Command, Event>,
  id: string,
  known?: Replay<State>,
  untilVersion = Infinity,
): Promise<Replay<State>> {
  let head = known ?? emptyStream(kind);
  for (;;) {
    // A page begins with the event that was read last, to check that it is still in the log.
    const after = Math.max(0, head.version - 1);
    const limit = Math.min(PAGE_SIZE, untilVersion - after);
    const page = await readEvents(sql, { kind: kind.name, id }, after, limit);
    const isFull = page.length === PAGE_SIZE;
    if (head.version > 0) {
      const last = page.shift();
      if (last?.version !== head.version || last.at.getTime() !== head.lastAt) {
        if (known) return catchUp(sql, kind, id, undefined, untilVersion);
        throw new Outage(`The database went back in time while ${id} was being read.`);
      }
    }
    for (const stored of page) {
      const { version, at } = stored;
      if (version !== head.version + 1)
        throw new Error(`Event ${head.version + 1} of ${id} is missing.`);
      const event = currentForm(kind, stored, head.state);
      head = { state: kind.evolve(head.state, event), version, lastAt: at.getTime() };
    }
    if (!isFull) return head;
    // The embedded database answers without ever yielding, which would stall every other request.
    await giveWay();
  }
}
