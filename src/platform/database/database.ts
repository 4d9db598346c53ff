import type { Socket } from 'node:net';
import type pg from 'pg';

/** What a database needs from the server that runs on it. */
export interface Host {
  /** Takes a connection from a command that found the embedded database's folder in use. */
  readonly onLocalCall: (socket: Socket) => void;
  /** Hears of trouble that no request is waiting on. */
  readonly onTrouble: (error: unknown) => void;
}

/** An open database of either kind. A class, so that Nest can inject it. */
export abstract class Database {
  abstract readonly pool: pg.Pool;
  /** Null for the embedded database, which has one connection and no replicas. */
  abstract readonly url: string | null;
  /** Where Headtable's tables are, or will be. */
  abstract readonly schema: string;
  /** Starts the work that goes on in the background for as long as a server runs. */
  abstract serve(host: Host): void;
  /** Hears every replica's NOTIFY on a channel until the database is closed. Some may be missed. */
  abstract listen(channel: string, onNotice: (payload: string) => void): Promise<void>;
  /**
   * Calls back after a restart, a failover or a restore, before the first query on the new
   * database. It may have gone back in time, so nothing that was read from it can be relied on.
   */
  abstract whenReplaced(forget: () => void): void;
  abstract close(): Promise<void>;
}
