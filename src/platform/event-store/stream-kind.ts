import type { Decider, GameEvent } from '../decider.js';

/** A row by its column names in the database. */
export type Row = Readonly<Record<string, unknown>>;

export interface ProjectionTable {
  readonly table: string;
  /** Holds the stream's id. The store fills it in. */
  readonly streamColumn: string;
  /** With `streamColumn`, the table's primary key. */
  readonly keyColumns: readonly string[];
  readonly valueColumns: readonly string[];
}

export interface RowChanges {
  readonly put: readonly Row[];
  /** Only the key columns are needed. */
  readonly drop: readonly Row[];
}

export interface Projection<State> extends ProjectionTable {
  /** From the initial state, this must give every row: that is how a table is rebuilt. */
  readonly changes: (before: State, after: State) => RowChanges;
}

export const NO_CHANGES: RowChanges = { put: [], drop: [] };

/** All that the store needs to know about a game. */
export interface StreamKind<State, Command, Event extends GameEvent> extends Decider<
  State,
  Command,
  Event
> {
  /** Stored with every event, so it can never change. */
  readonly name: string;
  /** Stored with every event. Raise it when an event's shape changes, and give `upcast`. */
  readonly schemaVersion: number;
  /** Gives an event of an older schema today's form, wherever it is read. `before` is the state that it met. */
  readonly upcast?: (event: GameEvent, before: State, schemaVersion: number) => Event;
  readonly projections: readonly Projection<State>[];
}

/** A stream's state after its first `version` events. */
export interface Head<State> {
  readonly state: State;
  readonly version: number;
}

/** A head that can be checked against the log. */
export interface Replay<State> extends Head<State> {
  /**
   * The time of its last event, in milliseconds. A database that has gone back in time can reach
   * the same version again with other events, but not at the same moment.
   */
  readonly lastAt: number | null;
}
