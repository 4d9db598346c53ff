import type pg from 'pg';

/** A statement with a name is prepared once on each connection. */
export type Statement = string | { readonly name: string; readonly text: string };

/** Runs plain SQL, on the pool or inside a transaction, for the few paths too hot for Prisma. */
export type Sql = <Row>(statement: Statement, values?: readonly unknown[]) => Promise<Row[]>;

export function sqlOn(connection: pg.Pool | pg.PoolClient): Sql {
  return async <Row>(statement: Statement, values: readonly unknown[] = []) => {
    const query = typeof statement === 'string' ? { text: statement } : statement;
    const { rows } = await connection.query({ ...query, values: [...values] });
    return rows as Row[];
  };
}

/** The embedded database has one connection: inside `work`, anything but its `sql` waits forever. */
export async function inTransaction<Result>(
  pool: pg.Pool,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let broken = false;
  try {
    await client.query('BEGIN');
    const result = await work(sqlOn(client));
    await client.query('COMMIT');
    return result;
  } catch (error) {
    await client.query('ROLLBACK').catch(() => (broken = true));
    throw error;
  } finally {
    client.release(broken);
  }
}
