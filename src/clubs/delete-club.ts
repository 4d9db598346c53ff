import type { Sql } from '../platform/database/sql.js';
import { type DatabaseTable, listTables, quoted } from '../platform/database/tables.js';
import type { ProjectionTable } from '../platform/event-store/stream-kind.js';
import { homeTableOf, listForeignKeys } from './ownership.js';
import { retireIds } from './retired-ids.js';

type ProjectionsByKind = ReadonlyMap<string, readonly ProjectionTable[]>;

export async function deleteClub(
  sql: Sql,
  id: string,
  projections: ProjectionsByKind,
): Promise<void> {
  const ids = await deleteWithChildren(sql, 'clubs', id, projections);
  // A trigger writes some rows as others go, so those can have no foreign key.
  for (const { name } of withColumn(await listTables(sql), 'club_id'))
    await sql(`DELETE FROM ${quoted(name)} WHERE club_id = $1::uuid`, [id]);
  // The digest of a request would confirm a guess at a name.
  await sql('DELETE FROM attempts WHERE owner_id = $1::uuid', [id]);
  await retireIds(sql, ids);
}

/**
 * Deletes a row, every row that leads to it by foreign keys, and the streams of all those rows, and gives
 * their ids. So a feature's tables go with a club or a season by having a relation, and none can be forgotten.
 */
export async function deleteWithChildren(
  sql: Sql,
  root: 'clubs' | 'seasons',
  id: string,
  projectionsByKind: ProjectionsByKind,
): Promise<string[]> {
  const tables = await listTables(sql);
  const foreignKeys = await listForeignKeys(sql);
  const withIds = new Set(withColumn(tables, 'id').map(({ name }) => name));

  const deleted: { table: string; id: string }[] = [];
  const remove = async (table: string, condition: string): Promise<void> => {
    const rows = `FROM ${quoted(table)} WHERE ${condition}`;
    const children = foreignKeys.filter(({ parent }) => parent === table);
    // Locked first, so that no write under way can give one of them a new child.
    if (children.length > 0) await sql(`SELECT 1 ${rows} FOR UPDATE`, [id]);
    for (const { child, column, target } of children)
      await remove(child, `${quoted(column)} IN (SELECT ${quoted(target)} ${rows})`);
    const returning = withIds.has(table) ? 'RETURNING id' : '';
    for (const row of await sql<{ id: string }>(`DELETE ${rows} ${returning}`, [id]))
      deleted.push({ table, id: row.id });
  };
  await remove(root, 'id = $1::uuid');

  await sql("SELECT set_config('headtable.deleting_club', 'on', true)");
  // Ids can be chosen, so a player here may have the id of another club's night. The kind tells them apart.
  for (const [kind, projections] of projectionsByKind) {
    const home = homeTableOf(kind, projections, foreignKeys);
    const streams = [deleted.filter(({ table }) => table === home).map((row) => row.id), kind];
    for (const { name } of withColumn(tables, 'stream_id'))
      await sql(
        `DELETE FROM ${quoted(name)} WHERE stream_id = ANY($1::uuid[]) AND kind = $2`,
        streams,
      );
    await sql('DELETE FROM streams WHERE id = ANY($1::uuid[]) AND kind = $2', streams);
  }
  return deleted.map((row) => row.id);
}

function withColumn(tables: readonly DatabaseTable[], name: string): DatabaseTable[] {
  return tables.filter(({ columns }) =>
    columns.some((each) => each.name === name && each.type === 'uuid'),
  );
}
