import type pg from 'pg';
import { type Sql, inTransaction, sqlOn } from '../database/sql.js';
import type { GameEvent } from '../decider.js';
import { catchUp, lockStream } from './event-log.js';
import { dropRows, given, primaryKey, putRows, rowsOfStream } from './projections.js';
import type { ProjectionTable, Row, StreamKind } from './stream-kind.js';

/** A projection row that is not what the events say. Null stands for no row. */
export interface Difference {
  readonly table: string;
  readonly replayed: Row | null;
  readonly stored: Row | null;
}

/** Replays one stream and compares it with its projections, which it mends if asked to. */
export async function audit<State, Command, Event extends GameEvent>(
  pool: pg.Pool,
  kind: StreamKind<State, Command, Event>,
  id: string,
  { mend }: { mend: boolean },
): Promise<Difference[]> {
  // The long replay happens before the lock, so that play waits only for the comparison.
  const replay = await catchUp(sqlOn(pool), kind, id);

  return inTransaction(pool, async (sql) => {
    await lockStream(sql, { kind: kind.name, id });
    const { state } = await catchUp(sql, kind, id, replay);
    const found: Difference[][] = [];
    for (const projection of kind.projections) {
      const rows = projection.changes(kind.initial, state).put;
      const differences = await compare(sql, projection, id, rows);
      if (mend) await putRight(sql, projection, differences);
      found.push(differences);
    }
    return found.flat();
  });
}

export async function projectAnew<State, Command, Event extends GameEvent>(
  sql: Sql,
  kind: StreamKind<State, Command, Event>,
  id: string,
): Promise<void> {
  const { state } = await catchUp(sql, kind, id);
  for (const table of kind.projections)
    await putRows(sql, table, rowsOfStream(table, id, table.changes(kind.initial, state).put));
}

async function compare(
  sql: Sql,
  table: ProjectionTable,
  id: string,
  rows: readonly Row[],
): Promise<Difference[]> {
  const pairs = await sql<Omit<Difference, 'table'>>(
    `SELECT to_jsonb(given) AS replayed, to_jsonb(stored) AS stored
     FROM ${given(table, 2)}
     FULL JOIN (SELECT * FROM ${table.table} WHERE ${table.streamColumn} = $1::uuid) AS stored
       USING (${primaryKey(table).join(', ')})
     WHERE to_jsonb(given) IS DISTINCT FROM to_jsonb(stored)`,
    [id, JSON.stringify(rowsOfStream(table, id, rows))],
  );
  return pairs.map((pair) => ({ table: table.table, ...pair }));
}

async function putRight(
  sql: Sql,
  table: ProjectionTable,
  differences: Difference[],
): Promise<void> {
  const wrong = differences.flatMap(({ replayed }) => (replayed ? [replayed] : []));
  const surplus = differences.flatMap(({ replayed, stored }) =>
    stored && !replayed ? [stored] : [],
  );
  await dropRows(sql, table, surplus);
  await putRows(sql, table, wrong);
}
