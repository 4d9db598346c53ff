import { MOST_EVEN, type PrizeKinds, highest, most } from '../prize-kinds.js';

export const TABLERO_PRIZES: PrizeKinds = {
  'most-wins': most('wins'),
  'most-losses': most('losses'),
  'most-even': MOST_EVEN,
  'most-skunks': most('skunks'),
  'most-lines': most('lines'),
  // Only a knock-out gives places. The winner's is 1, and until there is one the best place is a loser's.
  place: {
    leaders: (field, everyone = field) =>
      everyone.some(({ marks }) => marks.place === 1)
        ? highest(field, ({ place }) => (place ? -place : null))
        : [],
    inTurn: true,
  },
};
