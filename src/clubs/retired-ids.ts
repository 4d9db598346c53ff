import type { Sql } from '../platform/database/sql.js';

/**
 * Keeps the ids of deleted things taken. Replicas cache by them and jobs name them, so whoever chose one
 * again would inherit those. The record of another club's request with the same id is left alone.
 */
export async function retireIds(sql: Sql, ids: readonly string[]): Promise<void> {
  await sql(
    `INSERT INTO attempts (id, digest) SELECT DISTINCT unnest($1::uuid[]), ''
     ON CONFLICT (id) DO UPDATE SET digest = '' WHERE attempts.owner_id IS NULL`,
    [ids],
  );
}
