import { type Model, readModel } from '../platform/http/models.js';
import { invalid } from '../platform/http/problem.js';
import * as bunko from './bunko/rules/rules.js';
import { ghostsFor, tablesFor } from './bunko/rules/seats.js';
import { BunkoHouseRules, TableroHouseRules } from './house-rules.dto.js';
import type { Game } from './shared-rules.js';
import * as tablero from './tablero/rules/rules.js';

/** What a season needs to know of its game. */
export interface GameDefinition {
  readonly title: string;
  readonly houseRules: Model;
  /** Lays each set of choices over those before it, and fills in the rest. */
  readonly resolveRules: (...layers: object[]) => object;
  readonly clashIn: (...layers: object[]) => string | undefined;
  /** Only for a game that seats everyone when the night starts. */
  readonly seatingFor?: (people: number) => { tables: number; ghosts: number };
  readonly standingFields: readonly string[];
  readonly defaultRankBy: readonly string[];
  readonly prizeCategories: readonly string[];
}

export const GAME_PROFILES: Readonly<Record<Game, GameDefinition>> = {
  bunko: {
    title: 'Bunko',
    houseRules: BunkoHouseRules,
    resolveRules: bunko.resolveRules,
    clashIn: () => undefined,
    seatingFor: (people) => ({ tables: tablesFor(people), ghosts: ghostsFor(people) }),
    standingFields: [
      'wins',
      'losses',
      'winRate',
      'bunkos',
      'bunkettes',
      'points',
      'rounds',
      'nights',
      'nightsCounted',
    ],
    defaultRankBy: ['wins', 'bunkos', 'points'],
    prizeCategories: [
      'most-wins',
      'most-losses',
      'most-bunkos',
      'most-bunkettes',
      'most-points',
      'most-even',
      'last-bunko',
      'draw',
    ],
  },
  tablero: {
    title: 'Tablero',
    houseRules: TableroHouseRules,
    resolveRules: tablero.resolveRules,
    clashIn: (...layers) => tablero.clashIn(tablero.resolveRules(...layers)),
    standingFields: [
      'wins',
      'losses',
      'winRate',
      'skunks',
      'lines',
      'matches',
      'nights',
      'nightsCounted',
    ],
    defaultRankBy: ['wins', 'skunks', 'lines'],
    prizeCategories: ['most-wins', 'most-losses', 'most-even', 'most-skunks', 'most-lines', 'draw'],
  },
};

export function gameOf({ game }: { game: string }): GameDefinition {
  return GAME_PROFILES[game as Game];
}

export function inAnyGame(list: 'standingFields' | 'prizeCategories'): string[] {
  return [...new Set(Object.values(GAME_PROFILES).flatMap((profile) => profile[list]))];
}

/** Checks the `rules` of a request, as they would lie over those `beneath`. */
export function checkRules(profile: GameDefinition, rules: object, ...beneath: object[]): void {
  const clash = profile.clashIn(...beneath, readModel(profile.houseRules, rules, '/rules'));
  if (clash !== undefined) throw invalid('/rules', clash);
}

export function checkRankBy({ standingFields }: GameDefinition, rankBy: readonly string[]): void {
  const index = rankBy.findIndex((field) => !standingFields.includes(field));
  if (index >= 0)
    throw invalid(
      `/ranking/rankBy/${index}`,
      `In this game it must be one of ${standingFields.join(', ')}.`,
    );
}

export function checkPrizes(
  { prizeCategories }: GameDefinition,
  prizes: readonly { by: string }[],
): void {
  const index = prizes.findIndex(({ by }) => !prizeCategories.includes(by));
  if (index >= 0)
    throw invalid(
      `/prizes/${index}/by`,
      `In this game it must be one of ${prizeCategories.join(', ')}.`,
    );
}
