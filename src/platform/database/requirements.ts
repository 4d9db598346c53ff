import { SetupError } from '../settings.js';
import type { Database } from './database.js';
import { appliedMigrations, shippedMigrations } from './migrate.js';
import { type Sql, sqlOn } from './sql.js';
import { quoted } from './tables.js';

interface Facts {
  readonly encoding: string;
  readonly zone: string;
  readonly isUtc: boolean;
  readonly role: string;
  readonly hasSchema: boolean;
  readonly mayCreate: boolean;
}

// A zone such as London is level with UTC for half the year, so both halves are looked at.
const FACTS = `SELECT current_setting('server_encoding') AS encoding, current_setting('TimeZone') AS zone,
  extract(timezone FROM now()) = 0 AND extract(timezone FROM now() + interval '6 months') = 0 AS "isUtc",
  current_user::text AS role, oid IS NOT NULL AS "hasSchema",
  coalesce(has_schema_privilege(oid, 'CREATE') AND has_schema_privilege(oid, 'USAGE'),
    has_database_privilege(current_database(), 'CREATE')) AS "mayCreate"
  FROM (SELECT) AS one LEFT JOIN pg_namespace ON nspname = $1`;

/**
 * Refuses a database that Headtable cannot safely write to, and makes its schema if that is missing.
 * Gives warnings instead where 0.1.0, which made no such checks, was already using the database.
 */
export async function prepareToWrite({ pool, schema }: Database): Promise<string[]> {
  const sql = sqlOn(pool);
  const [facts] = (await sql<Facts>(FACTS, [schema])) as [Facts];
  const applied = await appliedMigrations(sql);

  if (!facts.mayCreate && applied.length < shippedMigrations().length) {
    const object = facts.hasSchema
      ? `USAGE, CREATE ON SCHEMA ${quoted(schema)}`
      : 'CREATE ON DATABASE …';
    throw new SetupError(
      `The role ${facts.role} cannot create tables in the schema ${schema}. Make it the database's owner, or run: GRANT ${object} TO ${quoted(facts.role)}`,
    );
  }

  const faults = faultsIn(facts);
  if (faults.length > 0 && !(applied.length > 0 && (await wasMadeByFirstRelease(sql))))
    throw new SetupError(faults.join(' '));
  if (!facts.hasSchema) await sql(`CREATE SCHEMA IF NOT EXISTS ${quoted(schema)}`);
  return faults;
}

function faultsIn({ encoding, zone, isUtc }: Facts): string[] {
  const faults: string[] = [];
  if (encoding !== 'UTF8') {
    faults.push(
      `The database's encoding is ${encoding}, not UTF-8, so it cannot hold every name. Use one that was made with ENCODING 'UTF8'.`,
    );
  }
  if (!isUtc) {
    faults.push(
      `The connection's time zone is ${zone}, not UTC, which shifts stored times. Connect directly and not through a pooler such as PgBouncer, or set the role's timezone to UTC.`,
    );
  }
  return faults;
}

/** Migrations that were applied together share their time, and 0.1.0 had only one. */
async function wasMadeByFirstRelease(sql: Sql): Promise<boolean> {
  const first = await sql(
    'SELECT FROM _prisma_migrations WHERE finished_at = (SELECT min(finished_at) FROM _prisma_migrations)',
  );
  return first.length === 1;
}
