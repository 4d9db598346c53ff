import type pg from 'pg';

/** An open database of either kind. A class, so that Nest can inject it. */
export abstract class Database {
  abstract readonly pool: pg.Pool;
  /** Null for the embedded database, which has one connection and no replicas. */
  abstract readonly url: string | null;
  abstract close(): Promise<void>;
}
