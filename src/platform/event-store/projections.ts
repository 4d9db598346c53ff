import type { Sql } from '../database/sql.js';
import type { Head, Projection, ProjectionTable, Row } from './stream-kind.js';

// Table and column names come from the source code. Rows only ever travel as a JSON parameter.

/** A stream before and after some events. */
interface Step<State> {
  readonly id: string;
  readonly start: Head<State>;
  readonly head: Head<State>;
}

export function changesRows<State>(
  projections: readonly Projection<State>[],
  { start, head }: Step<State>,
): boolean {
  return projections.some((projection) => {
    const { put, drop } = projection.changes(start.state, head.state);
    return put.length + drop.length > 0;
  });
}

/** Brings the projections' rows up to date with the steps. */
export async function project<State>(
  sql: Sql,
  projections: readonly Projection<State>[],
  steps: readonly Step<State>[],
): Promise<void> {
  for (const table of projections) {
    const changes = steps.map(({ id, start, head }) => ({
      id,
      ...table.changes(start.state, head.state),
    }));
    await dropRows(
      sql,
      table,
      changes.flatMap(({ id, drop }) => rowsOfStream(table, id, drop)),
    );
    await putRows(
      sql,
      table,
      changes.flatMap(({ id, put }) => rowsOfStream(table, id, put)),
    );
  }
}

export async function putRows(
  sql: Sql,
  table: ProjectionTable,
  rows: readonly Row[],
): Promise<void> {
  if (rows.length === 0) return;
  const columns = [...primaryKey(table), ...table.valueColumns].join(', ');
  const updates = table.valueColumns.map((column) => `${column} = EXCLUDED.${column}`);
  await sql(
    `INSERT INTO ${table.table} (${columns}) SELECT ${columns} FROM ${given(table, 1)}
     ON CONFLICT (${primaryKey(table).join(', ')}) DO UPDATE SET ${updates.join(', ')}`,
    [JSON.stringify(rows)],
  );
}

export async function dropRows(
  sql: Sql,
  table: ProjectionTable,
  rows: readonly Row[],
): Promise<void> {
  if (rows.length === 0) return;
  const sameKey = primaryKey(table).map((column) => `stored.${column} = given.${column}`);
  await sql(
    `DELETE FROM ${table.table} AS stored USING ${given(table, 1)} WHERE ${sameKey.join(' AND ')}`,
    [JSON.stringify(rows)],
  );
}

export function rowsOfStream(table: ProjectionTable, id: string, rows: readonly Row[]): Row[] {
  return rows.map((row) => ({ [table.streamColumn]: id, ...row }));
}

export function primaryKey(table: ProjectionTable): string[] {
  return [table.streamColumn, ...table.keyColumns];
}

/** The rows in a JSON parameter, as the relation `given`. */
export function given(table: ProjectionTable, parameter: number): string {
  return `jsonb_populate_recordset(NULL::${table.table}, $${parameter}::jsonb) AS given`;
}
