import type { GamePages } from '../definition.js';
import { BunkoBoard } from './board/bunko-board.js';
import { bunkoCheer } from './board/cheer.js';
import { BunkoDesk } from './desk/bunko-desk.js';
import { BUNKO_HOUSE_RULES } from './house-rules.js';
import { MySeat } from './my-seat.js';
import { BUNKO_PRIZES } from './prizes.js';
import { BUNKO_RESULTS } from './results.js';
import { RulesSheet } from './rules-sheet.js';
import { BUNKO_SEATING } from './seating.js';

export const bunko: GamePages = {
  name: 'Bunko',
  results: BUNKO_RESULTS,
  houseRules: { ...BUNKO_HOUSE_RULES, Sheet: RulesSheet },
  usualPrizes: BUNKO_PRIZES,
  rankable: [
    ...BUNKO_RESULTS.figures,
    'wipeouts',
    'ownPoints',
    'winRate',
    'rounds',
    'nights',
    'nightsCounted',
  ],
  news: {
    RoundSettled: 'A round ends',
    BunkoThrown: 'A Bunko is thrown',
    BunkoTakenBack: 'A Bunko is taken back',
  },
  seasonFiles: (client, season) => [
    {
      title: 'Every roll',
      xlsx: () => client.exportRollsAsXlsx({ season }),
      csv: () => client.exportRollsAsCsv({ season }),
    },
  ],
  nightFiles: (client, night) => [
    {
      title: 'Score sheets',
      xlsx: () => client.exportSheetsAsXlsx({ night }),
      csv: () => client.exportSheetsAsCsv({ night }),
    },
  ],
  importsResults: true,
  Desk: BunkoDesk,
  seating: BUNKO_SEATING,
  OwnPlay: MySeat,
  Board: BunkoBoard,
  cheerIn: bunkoCheer,
  bellIn: ({ type, data }) => {
    if (type === 'BellRung') return (data as { kind: 'open' | 'close' }).kind;
    return type === 'BellTakenBack' ? null : undefined;
  },
};
