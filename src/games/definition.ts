import type { EventType, PublicEvents } from '../platform/http/event-types.js';
import type { Model } from '../platform/http/models.js';
import type { PrizeKinds } from './prize-kinds.js';

/** All that shared code knows of a game. */
export interface GameDefinition<Name extends string = string> {
  /** Stored with every season, so it can never change. */
  readonly name: Name;
  readonly title: string;
  readonly houseRules: Model;
  /** Lays each set of choices over those before it, and fills in the rest. */
  readonly resolveRules: (...layers: object[]) => object;
  readonly clashIn: (...layers: object[]) => string | undefined;
  /** Only for a game that seats everyone when the night starts. */
  readonly seatingFor?: (people: number) => { tables: number; ghosts: number };
  readonly standingFields: readonly string[];
  readonly defaultRankBy: readonly string[];
  /** The prizes that its results decide. */
  readonly prizeKinds: PrizeKinds;
  /** The fields that it adds to a standing. */
  readonly figures: Model;
  readonly scorebook: Scorebook;
  /** What its nights' lists and feeds show. */
  readonly events: PublicEvents;
  /** The types that it adds to the club's feed. */
  readonly clubEvents: Readonly<Record<string, EventType<never>>>;
  /** The titles of its own refusals, by code. */
  readonly refusals: Readonly<Record<string, string>>;
}

/** What a game counts. */
export interface Scoring {
  /** Its word for what is won or lost. */
  readonly played: string;
  /** What it counts beside wins and losses. */
  readonly marks: readonly string[];
}

/** Where a game's results are written. Each query reads the one night whose id is `night.id`. */
export interface Scorebook extends Scoring {
  /** A row for each player with a result: `playerId`, `wins`, `losses`, the marks, and any more counts. */
  readonly results: string;
  /** A row for each round or match that counts: the ids on sides `a` and `b`, `winner`, and `turn` for their order. */
  readonly meetings: string;
  /** The counts that alone rank a night's own table, each on a night whose results have it. */
  readonly nightOrder?: readonly string[];
  /** Counts that a player may look up, but that never rank her or set a record. */
  readonly asides: readonly string[];
}
