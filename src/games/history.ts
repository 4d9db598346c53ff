import type { GameEvent } from '../platform/decider.js';
import type { Words } from './words.js';

/** What things are called at the moment of reading. */
export interface Names {
  readonly player: (id: string) => string;
  /** "Ann, Bea and Cy". Of a long list, the rest are counted. */
  readonly players: (ids: readonly string[]) => string;
  /** "the night of Jan 12, 2027". */
  readonly night: (id: string) => string;
  /** "the season 2027". */
  readonly season: (id: string) => string;
  readonly money: (minorUnits: number) => string;
  readonly words: Words;
}

/** Words a club event. `who` is its author, or null if it has none. */
export type Sentence<Event> = (event: Event, names: Names, who: string | null) => string;

export interface LoggedEvent<Event = GameEvent> {
  readonly streamId: string;
  readonly version: number;
  readonly at: Date;
  readonly keyId: string | null;
  /** As it was stored, so one from an earlier release may lack the newer fields. */
  readonly event: Event;
}

/** The part of a night's log that says what was corrected. */
export interface NightLog<Event = GameEvent> {
  readonly nightId: string;
  /** Those of the game's `types`. Each stream's are in order. */
  readonly events: readonly LoggedEvent<Event>[];
  /** The last event of the night's own stream between two versions that has these fields. It reads backwards. */
  readonly lastBetween: (
    after: number,
    before: number,
    fields: object,
  ) => Promise<Event | undefined>;
}

export interface Correction {
  readonly cause: LoggedEvent;
  /** Those whom it concerns. */
  readonly playerIds: readonly string[];
  /** What its author did, as "changed table 2 of round 3 from 21–8 to 8–21". */
  readonly deed: (names: Names) => string;
}

/** A game's part in the club's history. */
export interface GameHistory {
  /** A query for the `id` and `kind` of each stream of the night whose id is `night.id`. */
  readonly streams: string;
  /** The events that `correctionsIn` needs. Rolls and actions cannot be among them. */
  readonly types: readonly string[];
  readonly correctionsIn: (log: NightLog<never>) => Correction[] | Promise<Correction[]>;
  /** For the types that it adds to the club's feed. */
  readonly sentences: Readonly<Record<string, Sentence<never>>>;
}
