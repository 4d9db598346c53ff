import { Injectable } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import { Database } from './database.js';
import { type Prisma as Generated, PrismaClient } from './generated/client.js';
import type { Sql, Statement } from './sql.js';

/** The embedded database has one connection: inside a transaction, use only the transaction. */
export type Transaction = Generated.TransactionClient;

/** By their text, which is all that Prisma passes on of a statement. */
const names = new Map<string, string>();

@Injectable()
export class Prisma extends PrismaClient {
  constructor(database: Database) {
    super({
      adapter: new PrismaPg(database.pool, {
        schema: database.schema,
        // An empty name is Postgres's unnamed statement.
        statementNameGenerator: ({ sql }) => names.get(sql) ?? '',
      }),
      // Prisma's own 2 and 5 seconds are too short for a large import, or for waiting behind one.
      transactionOptions: { maxWait: 30_000, timeout: 120_000 },
    });
  }
}

/** Lets events be appended in the same transaction as ordinary rows. */
export function sqlIn(transaction: Transaction): Sql {
  return <Row>(statement: Statement, values: readonly unknown[] = []) => {
    if (typeof statement === 'string')
      return transaction.$queryRawUnsafe<Row[]>(statement, ...values);
    names.set(statement.text, statement.name);
    return transaction.$queryRawUnsafe<Row[]>(statement.text, ...values);
  };
}

/** Prisma's JSON type takes no interfaces or readonly arrays, though they serialise the same. */
export function asJson(value: object): Generated.InputJsonValue {
  return value;
}
