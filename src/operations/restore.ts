import type { Database } from '../platform/database/database.js';
import {
  type Migration,
  appliedMigrations,
  applyMigrations,
  findShipped,
  shippedMigrations,
} from '../platform/database/migrate.js';
import { type Sql, inTransaction } from '../platform/database/sql.js';
import {
  DISPOSABLE_TABLES,
  type DatabaseTable,
  listTables,
  quoted,
} from '../platform/database/tables.js';
import { SetupError } from '../platform/settings.js';
import { catchUpWithOutside } from './after-restore.js';
import { type Header, type Rows, backupAt, unpack } from './backup-format.js';
import { insertLines } from './table-lines.js';

/** A backup that has been read through once, and found whole. */
export interface CheckedBackup extends Header {
  readonly file: string;
  readonly migrations: Migration[];
  readonly rows: number;
}

export async function checkBackup(file: string): Promise<CheckedBackup> {
  let rows = 0;
  const header = await unpack(backupAt(file), ({ lines }) => {
    rows += lines.length;
  });
  return { ...header, migrations: findShipped(header.migrations, 'backup'), file, rows };
}

/**
 * Builds the schema that the backup was taken from, loads it, and only then applies the later
 * migrations, all in one transaction. Gives the tables and columns that someone had added by hand,
 * which have no place to go.
 */
export async function restore(
  { pool }: Database,
  backup: CheckedBackup,
  onProgress: (rows: number) => void,
  migrations = shippedMigrations(),
): Promise<string[]> {
  const leftOut = new Set<string>();
  await inTransaction(pool, async (sql) => {
    await checkEmpty(sql, backup);
    await applyMigrations(sql, backup.migrations);
    await sql('DELETE FROM keys');

    const tables = await listTables(sql);
    let done = 0;
    await withoutForeignKeys(sql, () =>
      unpack(backupAt(backup.file), async (rows) => {
        const table = tables.find(({ name }) => name === rows.table);
        for (const name of table ? await insert(sql, table, rows) : [rows.table]) leftOut.add(name);
        onProgress((done += rows.lines.length));
      }),
    );
    await advanceSequences(sql);

    await applyMigrations(sql, migrations);
    await catchUpWithOutside(sql);
    for (const { name } of await listTables(sql)) await sql(`ANALYZE ${quoted(name)}`);
  });
  return [...leftOut];
}

async function checkEmpty(sql: Sql, backup: CheckedBackup): Promise<void> {
  const advice = 'Restore into a new database or a new HEADTABLE_DATA_DIR.';
  const applied = await appliedMigrations(sql);
  for (const { name } of await listTables(sql)) {
    if (DISPOSABLE_TABLES.includes(name)) continue;
    await sql(`LOCK ${quoted(name)} IN EXCLUSIVE MODE`);
    // A server that was started and never used has made its admin key, and nothing else.
    const counts = name === 'keys' && applied.length > 0 ? `role <> 'admin'` : 'true';
    const rows = await sql(`SELECT 1 FROM ${quoted(name)} WHERE ${counts} LIMIT 1`);
    if (rows.length > 0)
      throw new SetupError(`The database is not empty: the table ${name} has rows. ${advice}`);
  }
  if (applied.length > backup.migrations.length)
    throw new SetupError(`The database was set up by a later version than the backup. ${advice}`);
}

/** Lets rows come in any order. Putting the keys back checks them all. */
async function withoutForeignKeys(sql: Sql, load: () => Promise<unknown>): Promise<void> {
  const keys = await sql<{ relation: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS relation, conname::text AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint
     WHERE contype = 'f' AND connamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())`,
  );
  for (const { relation, name } of keys)
    await sql(`ALTER TABLE ${relation} DROP CONSTRAINT ${quoted(name)}`);
  await load();
  for (const { relation, name, definition } of keys)
    await sql(`ALTER TABLE ${relation} ADD CONSTRAINT ${quoted(name)} ${definition}`);
}

/** Gives the columns left out. */
async function insert(sql: Sql, table: DatabaseTable, rows: Rows): Promise<string[]> {
  const columns = rows.columns.map(
    (name) => table.columns.find((each) => each.name === name) ?? null,
  );
  await insertLines(sql, { name: table.name, columns }, rows.lines);
  return rows.columns.flatMap((name, index) => (columns[index] ? [] : `${table.name}.${name}`));
}

async function advanceSequences(sql: Sql): Promise<void> {
  const counters = await sql<{ table: string; column: string; sequence: string }>(
    `SELECT * FROM (
       SELECT table_name::text AS table, column_name::text AS column,
         pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) AS sequence
       FROM information_schema.columns WHERE table_schema = current_schema()
     ) AS columns WHERE sequence IS NOT NULL`,
  );
  for (const { table, column, sequence } of counters) {
    await sql(`SELECT setval($1::text::regclass, max(${quoted(column)})) FROM ${quoted(table)}`, [
      sequence,
    ]);
  }
}
