import type { Sql } from '../platform/database/sql.js';
import { type DatabaseTable, quoted } from '../platform/database/tables.js';

// In a backup or a club's file, a row is a line: a JSON array of its values as Postgres's own text.

export type Values = readonly (string | null)[];

export function valuesIn(line: string): Values {
  return JSON.parse(line) as Values;
}

/** The rows that meet `condition`, which may call them `source`. */
export async function selectLines(
  sql: Sql,
  table: DatabaseTable & { readonly relation?: string },
  condition: string,
  parameters: readonly unknown[],
): Promise<string> {
  const values = table.columns.map(({ name }) => `source.${quoted(name)}::text`).join(', ');
  const [found] = await sql<{ lines: string | null }>(
    `SELECT string_agg(to_json(ARRAY[${values}])::text || chr(10), '') AS lines
     FROM ${table.relation ?? quoted(table.name)} AS source WHERE ${condition}`,
    parameters,
  );
  return found?.lines ?? '';
}

/**
 * `columns` are those of the lines, with null for one to pass over. Their names and types must come
 * from the database, never from a file. `others` has the SQL for further columns.
 */
export async function insertLines(
  sql: Sql,
  table: { name: string; columns: readonly (DatabaseTable['columns'][number] | null)[] },
  lines: readonly string[],
  others: Readonly<Record<string, string>> = {},
): Promise<void> {
  const values = [
    ...table.columns.flatMap((column, index) =>
      column ? [[column.name, `(line ->> ${index})::${column.type}`] as const] : [],
    ),
    ...Object.entries(others),
  ];
  await sql(
    `INSERT INTO ${quoted(table.name)} (${values.map(([name]) => quoted(name)).join(', ')})
     OVERRIDING SYSTEM VALUE SELECT ${values.map(([, value]) => value).join(', ')}
     FROM jsonb_array_elements($1::text::jsonb) AS line`,
    [`[${lines.join(',')}]`],
  );
}
