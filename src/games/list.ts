import { OneForm, model, readModel } from '../platform/http/models.js';
import { addRefusals } from '../platform/http/problem-codes.js';
import { invalid } from '../platform/http/problem.js';
import { anyObject, constant, objectOf } from '../platform/http/shapes.js';
import { bunko } from './bunko/definition.js';
import type { GameDefinition } from './definition.js';
import { BY_HAND, DRAW } from './prize-kinds.js';
import { NIGHT_REFUSALS } from './shared-rules.js';
import { tablero } from './tablero/definition.js';

/** The first is the game of a season that names none. */
export const GAME_LIST = [bunko, tablero] as const;

export type Game = (typeof GAME_LIST)[number]['name'];
export const GAMES: readonly Game[] = GAME_LIST.map(({ name }) => name);
export const DEFAULT_GAME: Game = GAME_LIST[0].name;

addRefusals(NIGHT_REFUSALS);
for (const { refusals } of GAME_LIST) addRefusals(refusals);

export function gameOf({ game }: { game: string }): GameDefinition {
  const definition = GAME_LIST.find(({ name }) => name === game);
  if (!definition) throw new Error(`This version of Headtable has no game called ${game}.`);
  return definition;
}

export function inAnyGame(list: 'standingFields'): string[] {
  return [...new Set(GAME_LIST.flatMap((game) => game[list]))];
}

/** Which game's rules they are is known only from the season, so they are checked there. */
export const houseRules: typeof anyObject = {
  ...anyObject,
  schema: { anyOf: GAME_LIST.map((game) => model(game.houseRules).schema) },
  example: { preset: 'head-table', quarters: 3 },
};

function rulesByGame(byDefault?: Game): ClassDecorator {
  return OneForm(
    GAME_LIST.map((game) => {
      const fields = { game: constant(game.name), rules: model(game.houseRules) };
      return objectOf(fields, game.name === byDefault ? ['game', 'rules'] : ['rules']).schema;
    }),
  );
}

/** For a model with `game` and `rules`. */
export const RulesFollowGame = rulesByGame();
/** The same, where `game` may be left out. */
export const RulesFollowGameOrDefault = rulesByGame(DEFAULT_GAME);

/** Checks the `rules` of a request, as they would lie over those `beneath`. */
export function checkRules(game: GameDefinition, rules: object, ...beneath: object[]): void {
  const clash = game.clashIn(...beneath, readModel(game.houseRules, rules, '/rules'));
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

/** All that a prize's `by` may be in this game. */
export function prizeKindsOf({ prizeKinds }: GameDefinition): string[] {
  return [...Object.keys(prizeKinds), DRAW, BY_HAND];
}

export function checkPrizes(game: GameDefinition, prizes: readonly { by: string }[]): void {
  const kinds = prizeKindsOf(game);
  const index = prizes.findIndex(({ by }) => !kinds.includes(by));
  if (index >= 0)
    throw invalid(`/prizes/${index}/by`, `In this game it must be one of ${kinds.join(', ')}.`);
}
