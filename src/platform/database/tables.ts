import pg from 'pg';
import type { Sql } from './sql.js';

export const quoted = pg.escapeIdentifier;

/** Their rows can be lost at any time, so backups leave them out. */
export const DISPOSABLE_TABLES: readonly string[] = ['health_probes', 'result_marks', 'sign_ins'];

export interface DatabaseTable {
  readonly name: string;
  /** Without those that Postgres computes. */
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

/** Every table of data, as the database itself lists them, so that a new one cannot be forgotten. */
export function listTables(sql: Sql): Promise<DatabaseTable[]> {
  return sql<DatabaseTable>(`
    SELECT relname::text AS name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
      AND relkind = 'r' AND relname <> '_prisma_migrations'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
      AND NOT EXISTS (
        SELECT FROM pg_depend
        WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')
    GROUP BY relname ORDER BY relname`);
}
