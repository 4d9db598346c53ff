import { randomBytes } from 'node:crypto';
import type pg from 'pg';
import type { Database } from '../platform/database/database.js';
import { type MigrationName, appliedMigrations } from '../platform/database/migrate.js';
import { type Sql, inTransaction, sqlOn } from '../platform/database/sql.js';
import {
  DISPOSABLE_TABLES,
  type DatabaseTable,
  listTables,
  quoted,
} from '../platform/database/tables.js';

export interface FrozenTable extends DatabaseTable {
  /** Where its rows can be read for as long as the frozen database is open, as the relation `source`. */
  readonly relation: string;
  readonly condition: string;
}

/** The database as it stood at one moment, however long the reading takes. */
export interface FrozenDatabase {
  readonly migrations: readonly MigrationName[];
  readonly tables: readonly FrozenTable[];
  readonly sql: Sql;
  readonly close: () => Promise<void>;
}

export function freeze({ pool, url }: Database): Promise<FrozenDatabase> {
  return url === null ? byCopying(pool) : inOneTransaction(pool);
}

async function tablesToKeep(sql: Sql): Promise<DatabaseTable[]> {
  return (await listTables(sql)).filter(({ name }) => !DISPOSABLE_TABLES.includes(name));
}

async function inOneTransaction(pool: pg.Pool): Promise<FrozenDatabase> {
  const client = await pool.connect();
  const sql = sqlOn(client);
  // Dropping the connection ends its transaction, whatever state either is in.
  const close = (): Promise<void> => {
    client.release(true);
    return Promise.resolve();
  };
  try {
    await sql('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    await sql('SET LOCAL idle_in_transaction_session_timeout = 0');
    await sql('SET LOCAL statement_timeout = 0');
    const migrations = await appliedMigrations(sql);
    const tables = (await tablesToKeep(sql)).map((table) => ({
      ...table,
      relation: quoted(table.name),
      condition: 'true',
    }));
    // Rows are read by their place in the table, so nothing may rewrite one meanwhile.
    await sql(`LOCK ${tables.map(({ relation }) => relation).join(', ')} IN ACCESS SHARE MODE`);
    return { migrations, tables, sql, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * A transaction would keep the embedded database's one connection from play until the last row
 * was read. So the tables are copied, but for the events: those are nearly all of the data, and
 * never change, so it is enough to leave out the ones that are appended from now on.
 */
function byCopying(pool: pg.Pool): Promise<FrozenDatabase> {
  const prefix = `backup_${randomBytes(4).toString('hex')}`;
  const copyOf = (name: string): string => quoted(`${prefix}_${name}`);
  const notAppendedSince = `NOT EXISTS (
    SELECT FROM streams AS now LEFT JOIN ${copyOf('streams')} AS before USING (id, kind)
    WHERE now.id = source.stream_id AND now.kind = source.kind
      AND now.version > coalesce(before.version, 0) AND source.version > coalesce(before.version, 0))`;

  return inTransaction(pool, async (transaction) => {
    const tables: FrozenTable[] = [];
    const copies: string[] = [];
    for (const table of await tablesToKeep(transaction)) {
      if (table.name === 'events') {
        tables.push({ ...table, relation: 'events', condition: notAppendedSince });
        continue;
      }
      const relation = copyOf(table.name);
      await transaction(`CREATE TEMPORARY TABLE ${relation} AS TABLE ${quoted(table.name)}`);
      tables.push({ ...table, relation, condition: 'true' });
      copies.push(relation);
    }
    const sql = sqlOn(pool);
    const close = async (): Promise<void> => {
      if (!pool.ending) await sql(`DROP TABLE ${copies.join(', ')}`);
    };
    return { migrations: await appliedMigrations(transaction), tables, sql, close };
  });
}
