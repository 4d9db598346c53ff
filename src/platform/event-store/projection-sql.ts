import type { ProjectionTable, Row } from './stream-kind.js';

// Table and column names come from the source code. Rows only ever travel as a JSON parameter.

export function rowsOfStream(table: ProjectionTable, id: string, rows: readonly Row[]): Row[] {
  return rows.map((row) => Object.assign({ [table.streamColumn]: id }, row));
}

/** For a column or a parameter that is an array. It is quicker to write and to read than JSON. The items are not quoted, so none may be a user's text. */
export function listOf(items: readonly (string | number | boolean | null)[]): string {
  return `{${items.map((item) => item ?? 'NULL').join()}}`;
}

export function primaryKey(table: ProjectionTable): string[] {
  return [table.streamColumn, ...table.keyColumns];
}

/** The rows in a JSON parameter, as the relation `given`. */
export function given(table: ProjectionTable, parameter: number): string {
  return `jsonb_populate_recordset(NULL::${table.table}, $${parameter}::jsonb) AS given`;
}

export function putSql(table: ProjectionTable, parameter: number, condition = 'true'): string {
  const columns = [...primaryKey(table), ...table.valueColumns].join(', ');
  const updates = table.valueColumns.map((column) => `${column} = EXCLUDED.${column}`);
  return `INSERT INTO ${table.table} (${columns})
    SELECT ${columns} FROM ${given(table, parameter)} WHERE ${condition}
    ON CONFLICT (${primaryKey(table).join(', ')}) DO UPDATE SET ${updates.join(', ')}`;
}

export function dropSql(table: ProjectionTable, parameter: number, condition = 'true'): string {
  const sameKey = primaryKey(table).map((column) => `stored.${column} = given.${column}`);
  return `DELETE FROM ${table.table} AS stored USING ${given(table, parameter)}
    WHERE ${sameKey.join(' AND ')} AND ${condition}`;
}
