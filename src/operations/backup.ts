import type { Readable } from 'node:stream';
import type { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { quoted } from '../platform/database/tables.js';
import { giveWay } from '../platform/time/slices.js';
import { headerLine, line, pack } from './backup-format.js';
import { type FrozenTable, freeze } from './frozen-database.js';

/** A quarter of a mebibyte, which is as long as play on the embedded database is kept waiting. */
const BLOCKS_PER_PAGE = 32;

/** Everything in the database as the bytes of a backup, read only as fast as they are taken. */
export function backUp(database: Database): Readable {
  return pack(textOf(database));
}

async function* textOf(database: Database): AsyncGenerator<string> {
  const { migrations, tables, sql, close } = await freeze(database);
  try {
    yield headerLine(migrations);
    for (const table of tables) {
      yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
      yield* rowsOf(sql, table);
    }
  } finally {
    await close();
  }
}

/** Pages by place in the table, which needs no key and no index. */
async function* rowsOf(
  sql: Sql,
  { relation, columns, condition }: FrozenTable,
): AsyncGenerator<string> {
  const [size] = await sql<{ blocks: number }>(
    `SELECT (pg_relation_size($1::text::regclass) / current_setting('block_size')::int)::int AS blocks`,
    [relation],
  );
  const values = columns.map(({ name }) => `source.${quoted(name)}::text`).join(', ');
  for (let block = 0; block < (size?.blocks ?? 0); block += BLOCKS_PER_PAGE) {
    const [page] = await sql<{ lines: string | null }>(
      `SELECT string_agg(to_json(ARRAY[${values}])::text || chr(10), '') AS lines
       FROM ${relation} AS source
       WHERE source.ctid >= $1::tid AND source.ctid < $2::tid AND ${condition}`,
      [`(${block},0)`, `(${block + BLOCKS_PER_PAGE},0)`],
    );
    if (page?.lines) yield page.lines;
    await giveWay();
  }
}
