import type { GamePages } from '../definition.js';
import { TABLERO_HOUSE_RULES } from './house-rules.js';
import { TABLERO_PRIZES } from './prizes.js';
import { TABLERO_RESULTS } from './results.js';
import { TableroBoard } from './board/tablero-board.js';
import { TableroDesk } from './desk/tablero-desk.js';

export const tablero: GamePages = {
  name: 'Tablero',
  results: TABLERO_RESULTS,
  houseRules: TABLERO_HOUSE_RULES,
  usualPrizes: TABLERO_PRIZES,
  rankable: [...TABLERO_RESULTS.figures, 'winRate', 'matches', 'nights', 'nightsCounted'],
  news: { MatchEnded: 'A match ends' },
  Desk: TableroDesk,
  Board: TableroBoard,
};
