import type { Readable } from 'node:stream';
import type { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { giveWay } from '../platform/time/slices.js';
import { BACKUP, headerLine, headingLine, pack } from './backup-format.js';
import { type FrozenTable, freeze } from './frozen-database.js';
import { selectLines } from './table-lines.js';

/** A quarter of a mebibyte, which is as long as play on the embedded database is kept waiting. */
const BLOCKS_PER_PAGE = 32;

/** Everything in the database as the bytes of a backup, read only as fast as they are taken. */
export function backUp(database: Database): Readable {
  return pack(textOf(database));
}

async function* textOf(database: Database): AsyncGenerator<string> {
  const { migrations, tables, sql, close } = await freeze(database);
  try {
    yield headerLine(BACKUP, migrations);
    for (const table of tables) {
      yield headingLine(table);
      yield* rowsOf(sql, table);
    }
  } finally {
    await close();
  }
}

/** Pages by place in the table, which needs no key and no index. */
async function* rowsOf(sql: Sql, table: FrozenTable): AsyncGenerator<string> {
  const [size] = await sql<{ blocks: number }>(
    `SELECT (pg_relation_size($1::text::regclass) / current_setting('block_size')::int)::int AS blocks`,
    [table.relation],
  );
  const page = `source.ctid >= $1::tid AND source.ctid < $2::tid AND ${table.condition}`;
  for (let block = 0; block < (size?.blocks ?? 0); block += BLOCKS_PER_PAGE) {
    const lines = await selectLines(sql, table, page, [
      `(${block},0)`,
      `(${block + BLOCKS_PER_PAGE},0)`,
    ]);
    if (lines) yield lines;
    await giveWay();
  }
}
