import type { EventType, PublicEvents } from '../platform/http/event-types.js';
import type { Model } from '../platform/http/models.js';
import type { Figure } from './figures.js';
import type { GameHistory } from './history.js';
import type { PrizeKinds } from './prize-kinds.js';
import type { Words } from './words.js';

/** All that shared code knows of a game. */
export interface GameDefinition<Name extends string = string> {
  /** Stored with every season, so it can never change. */
  readonly name: Name;
  readonly title: (words: Words) => string;
  readonly houseRules: Model;
  /** Lays each set of choices over those before it, and fills in the rest. */
  readonly resolveRules: (...layers: object[]) => object;
  readonly clashIn: (...layers: object[]) => string | undefined;
  /** Only for a game that seats everyone when the night starts. */
  readonly seatingFor?: (people: number) => { tables: number; ghosts: number };
  /** What it counts under these resolved rules. Standings, records and downloads all read this list. */
  readonly figuresUnder: (rules: object) => Figure[];
  readonly defaultRankBy: readonly string[];
  /** The prizes that its results decide. */
  readonly prizeKinds: PrizeKinds;
  /** Documents the fields that it adds to a standing. */
  readonly figures: Model;
  readonly scorebook: Scorebook;
  /** What its nights' lists and feeds show. */
  readonly events: PublicEvents;
  /** The types that it adds to the club's feed. */
  readonly clubEvents: Readonly<Record<string, EventType<never>>>;
  readonly history: GameHistory;
  /** The titles of its own refusals, by code. */
  readonly refusals: Readonly<Record<string, string>>;
}

/** Where a game's results are written. Each query reads the one night whose id is `night.id`. */
export interface Scorebook {
  /** Its word for what is won or lost. */
  readonly played: string;
  /** Its house rules may add a club's own marks, so its standings have `marks`. */
  readonly takesMarks?: boolean;
  /**
   * A row for each player with a result: `playerId`, `wins`, `losses`, the figures, and any more counts.
   * A column that holds a JSON object gives a count for each of its keys, as `column.key`.
   */
  readonly results: string;
  /** A row for each round or match that counts: the ids on sides `a` and `b`, `winner`, and `turn` for their order. */
  readonly meetings: string;
  /** The counts that alone rank a night's own table, each on a night whose results have it. */
  readonly nightOrder?: readonly string[];
  /** Counts that a player may look up, but that never rank her or set a record. */
  readonly asides: readonly string[];
}
