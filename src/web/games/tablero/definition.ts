import type { GamePages } from '../definition.js';
import { TABLERO_RESULTS } from './results.js';
import { TableroBoard } from './tablero-board.js';
import { TableroDesk } from './tablero-desk.js';

export const tablero: GamePages = {
  name: 'Tablero',
  results: TABLERO_RESULTS,
  Desk: TableroDesk,
  Board: TableroBoard,
};
