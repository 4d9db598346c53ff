import type { GamePages } from '../definition.js';
import { BunkoBoard } from './board/bunko-board.js';
import { BunkoDesk } from './desk/bunko-desk.js';
import { BUNKO_RESULTS } from './results.js';

export const bunko: GamePages = {
  name: 'Bunko',
  results: BUNKO_RESULTS,
  Desk: BunkoDesk,
  Board: BunkoBoard,
  bellIn: ({ type, data }) => {
    if (type === 'BellRung') return (data as { kind: 'open' | 'close' }).kind;
    return type === 'BellTakenBack' ? null : undefined;
  },
};
