import { OneForm, model, readModel } from '../platform/http/models.js';
import { addRefusals } from '../platform/http/problem-codes.js';
import { invalid } from '../platform/http/problem.js';
import { type Shape, anyObject, constant, objectOf, shape } from '../platform/http/shapes.js';
import { bunko } from './bunko/definition.js';
import type { GameDefinition } from './definition.js';
import { type Figure, markKeyOf } from './figures.js';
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

/** What a game's standings can be ranked by, where it counts these figures. */
export function standingFields(
  { scorebook }: GameDefinition,
  figures: readonly Figure[],
): string[] {
  const counts = figures.map(({ name }) => name);
  return ['wins', 'losses', 'winRate', ...counts, scorebook.played, 'nights', 'nightsCounted'];
}

/** A field that some game ranks by. Whether this one does is known only from the season. */
export function rankField(...more: string[]): Shape<string> {
  const usual = GAME_LIST.flatMap((game) => standingFields(game, game.figuresUnder({})));
  const fields = [...new Set([...usual, ...more])];
  return shape(
    {
      anyOf: [
        { type: 'string', enum: fields },
        { type: 'string', pattern: '^marks\\.[\\w-]+$' },
      ],
    },
    'wins',
    `one of ${fields.join(', ')}, or a mark as marks.key`,
    (value) =>
      typeof value === 'string' && (fields.includes(value) || /^marks\.[\w-]+$/.test(value)),
  );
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

export function checkRankBy(game: GameDefinition, rankBy: readonly string[], rules: object): void {
  const fields = standingFields(game, game.figuresUnder(game.resolveRules(rules)));
  const index = rankBy.findIndex((field) => !fields.includes(field));
  if (index >= 0)
    throw invalid(
      `/ranking/rankBy/${index}`,
      `In this game it must be one of ${fields.join(', ')}.`,
    );
}

/** All that a prize's `by` may be in this game. */
export function prizeKindsOf({ prizeKinds }: GameDefinition): string[] {
  return [...Object.keys(prizeKinds), DRAW, BY_HAND];
}

/** `rules` are the layers of house rules that the prizes are played under. */
export function checkPrizes(
  game: GameDefinition,
  prizes: readonly { by: string; mark?: string }[],
  ...rules: object[]
): void {
  const kinds = prizeKindsOf(game);
  const keys = game
    .figuresUnder(game.resolveRules(...rules))
    .flatMap(({ name }) => markKeyOf(name) ?? []);
  for (const [index, { by, mark }] of prizes.entries()) {
    if (!kinds.includes(by))
      throw invalid(`/prizes/${index}/by`, `In this game it must be one of ${kinds.join(', ')}.`);
    const pointer = `/prizes/${index}/mark`;
    if (!game.prizeKinds[by]?.takesMark) {
      if (mark !== undefined) throw invalid(pointer, `A prize by ${by} takes no mark.`);
    } else if (!keys.includes(mark ?? ''))
      throw invalid(
        pointer,
        `Must be the key of one of the house rules' marks: ${keys.join(', ') || 'they have none'}.`,
      );
  }
}
