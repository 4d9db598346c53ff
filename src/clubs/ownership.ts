import type { Sql } from '../platform/database/sql.js';
import type { ProjectionTable } from '../platform/event-store/stream-kind.js';
import { CLUB_STREAM_KIND } from './club-events.js';

// A row is a club's if foreign keys lead from it to the club, and a stream is if its row is.

export interface ForeignKey {
  readonly child: string;
  readonly column: string;
  readonly parent: string;
  readonly target: string;
  readonly required: boolean;
}

const FOREIGN_KEYS = `
  SELECT child.relname::text AS child, own.attname::text AS column,
    parent.relname::text AS parent, other.attname::text AS target, own.attnotnull AS required
  FROM pg_constraint
    JOIN pg_class child ON child.oid = conrelid
    JOIN pg_class parent ON parent.oid = confrelid
    JOIN pg_attribute own ON own.attrelid = conrelid AND own.attnum = conkey[1]
    JOIN pg_attribute other ON other.attrelid = confrelid AND other.attnum = confkey[1]
  WHERE contype = 'f' AND conrelid <> confrelid
    AND child.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())`;

/** Without those that lead back to their own table. */
export function listForeignKeys(sql: Sql): Promise<ForeignKey[]> {
  return sql<ForeignKey>(FOREIGN_KEYS);
}

/** The table whose rows give their ids to a kind's streams: the one that its projections refer to, or else are. */
export function homeTableOf(
  kind: string,
  [projection]: readonly ProjectionTable[],
  foreignKeys: readonly ForeignKey[],
): string {
  if (kind === CLUB_STREAM_KIND) return 'clubs';
  if (!projection)
    throw new Error(`Streams of kind ${kind} need a projection that leads to their club.`);
  const { table, streamColumn } = projection;
  const reference = foreignKeys.find(
    ({ child, column }) => child === table && column === streamColumn,
  );
  return reference?.parent ?? table;
}
