import { bunko } from './bunko/definition.js';
import type { GamePages } from './definition.js';
import { tablero } from './tablero/definition.js';
import { unknownGame } from './unknown-game.js';

export const GAMES: Readonly<Record<string, GamePages>> = { bunko, tablero };

export function gameOf(id: string): GamePages {
  return GAMES[id] ?? unknownGame(id);
}

export const NEWS_OF_PLAY: Readonly<Record<string, string>> = Object.fromEntries(
  Object.values(GAMES).flatMap(({ news = {} }) => Object.entries(news)),
);
