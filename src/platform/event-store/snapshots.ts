import type { Sql } from '../database/sql.js';
import { giveWay } from '../time/slices.js';
import { VERSION } from '../version.js';
import type { Replay, SnapshotFormat } from './stream-kind.js';

/** Fewer events than this are replayed in a moment. A whole night of twelve has about as many. */
export const EVENTS_BETWEEN_SNAPSHOTS = 3000;

const LOAD = {
  name: 'load-snapshot',
  text: `SELECT version, last_at AS "lastAt", state FROM snapshots
         WHERE stream_id = $1::uuid AND kind = $2 AND format = $3`,
};

const SAVE = `
  INSERT INTO snapshots (stream_id, kind, format, version, last_at, state)
  VALUES ($1::uuid, $2, $3, $4::int, $5::float8, $6)
  ON CONFLICT (stream_id, kind) DO UPDATE SET format = EXCLUDED.format, version = EXCLUDED.version,
    last_at = EXCLUDED.last_at, state = EXCLUDED.state, saved_at = now()`;

const RECENT = `
  SELECT stream_id AS id FROM snapshots
  WHERE kind = $1 AND format = $2 AND saved_at > now() - interval '1 hour' ORDER BY saved_at DESC`;

/**
 * Stores the state of long streams, so that a process that starts cold need not replay them.
 * A snapshot is only a cache. It is checked against the log like any other, and another release,
 * whose state may differ in shape, does not read it.
 */
export class Snapshots<State> {
  constructor(
    private readonly kind: string,
    private readonly format: SnapshotFormat<State>,
  ) {}

  /** The ids of the streams that are likely to be in play, the latest first. */
  async recent(sql: Sql): Promise<string[]> {
    return (await sql<{ id: string }>(RECENT, [this.kind, VERSION])).map(({ id }) => id);
  }

  async load(sql: Sql, id: string): Promise<Replay<State> | undefined> {
    const [row] = await sql<Replay<string>>(LOAD, [id, this.kind, VERSION]);
    if (!row) return undefined;
    try {
      return { ...row, state: this.format.fromLines(row.state.split('\n')) };
    } catch {
      // The events are all that is needed.
      return undefined;
    }
  }

  async save(sql: Sql, id: string, { state, version, lastAt }: Replay<State>): Promise<void> {
    const lines: string[] = [];
    for (const line of this.format.toLines(state)) {
      lines.push(line);
      await giveWay();
    }
    await sql(SAVE, [id, this.kind, VERSION, version, lastAt, lines.join('\n')]);
  }
}
