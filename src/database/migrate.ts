import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import type pg from 'pg';
import { SetupError } from '../settings.js';
import { type Sql, inTransaction } from './sql.js';

const FOLDER = new URL('../../prisma/migrations/', import.meta.url);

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

interface Migration {
  readonly name: string;
  readonly script: string;
  readonly checksum: string;
}

/** Applies the migrations that the database lacks: all of them, or none. */
export async function migrate(pool: pg.Pool): Promise<void> {
  const shipped = shippedMigrations();
  await inTransaction(pool, async (sql) => {
    await sql(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
    await sql(LEDGER);
    const applied = await appliedMigrations(sql, shipped);
    for (const { name, script, checksum } of shipped) {
      if (applied.has(name)) continue;
      await sql(script);
      await sql(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), checksum, name],
      );
    }
  });
}

function shippedMigrations(): Migration[] {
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

async function appliedMigrations(sql: Sql, shipped: Migration[]): Promise<Set<string>> {
  const rows = await sql<{ name: string; checksum: string; finished: boolean }>(
    `SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
     FROM _prisma_migrations WHERE rolled_back_at IS NULL`,
  );
  for (const { name, checksum, finished } of rows) {
    const known = shipped.find((migration) => migration.name === name);
    if (!known) {
      throw new SetupError(
        `This database was written by a newer version of Headtable (it has the migration ${name}). Upgrade Headtable to open it.`,
      );
    }
    if (!finished)
      throw new SetupError(`The migration ${name} failed earlier and was not rolled back.`);
    if (known.checksum !== checksum) {
      throw new SetupError(
        `The migration ${name} has changed since it was applied to this database.`,
      );
    }
  }
  return new Set(rows.map((row) => row.name));
}
