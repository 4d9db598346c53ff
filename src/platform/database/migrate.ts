import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import type pg from 'pg';
import { SetupError } from '../settings.js';
import { type Sql, inTransaction } from './sql.js';

const FOLDER = new URL('../../../prisma/migrations/', import.meta.url);

/** The lock and the ledger are those of `prisma migrate`, so either tool can follow the other. */
const PRISMA_LOCK = 72707369;
const LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

export interface MigrationName {
  readonly name: string;
  readonly checksum: string;
}

export interface Migration extends MigrationName {
  readonly script: string;
}

/** Applies the migrations that the database lacks: all of them, or none. */
export function migrate(pool: pg.Pool): Promise<void> {
  return inTransaction(pool, (transaction) => applyMigrations(transaction, shippedMigrations()));
}

export async function applyMigrations(transaction: Sql, wanted: Migration[]): Promise<void> {
  // A timeout that suits a request would stop a migration or a restore for good.
  await transaction('SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0');
  await transaction(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
  const applied = await appliedMigrations(transaction);
  if (applied.length === 0) await transaction(LEDGER);
  for (const { name, script, checksum } of wanted) {
    if (applied.some((migration) => migration.name === name)) continue;
    await transaction(script);
    await transaction(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

export function shippedMigrations(): Migration[] {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      // A checkout on Windows may have changed the line endings, and must not change the checksum.
      const script = readFileSync(new URL(`${name}/migration.sql`, FOLDER), 'utf8').replaceAll(
        '\r\n',
        '\n',
      );
      return { name, script, checksum: createHash('sha256').update(script).digest('hex') };
    });
}

/** None for a database that Headtable has never opened. One that it cannot work with is refused. */
export async function appliedMigrations(sql: Sql): Promise<Migration[]> {
  const [ledger] = await sql(`SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  if (!ledger) return [];
  const rows = await sql<MigrationName & { finished: boolean }>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY migration_name COLLATE "C"`,
  );
  const failed = rows.find(({ finished }) => !finished);
  if (failed)
    throw new SetupError(`The migration ${failed.name} failed earlier and was not rolled back.`);
  return findShipped(rows, 'database');
}

export function findShipped(
  migrations: readonly MigrationName[],
  source: 'database' | 'backup' | 'file',
): Migration[] {
  const shipped = shippedMigrations();
  return migrations.map(({ name, checksum }) => {
    const known = shipped.find((migration) => migration.name === name);
    if (!known) {
      throw new SetupError(
        `This ${source} was written by a newer version of Headtable (it has the migration ${name}). Upgrade Headtable to open it.`,
      );
    }
    if (known.checksum !== checksum)
      throw new SetupError(`The migration ${name} has changed since this ${source} was made.`);
    return known;
  });
}
