import { type Entrant, MOST_EVEN, type PrizeKinds, highest, most } from '../prize-kinds.js';

export const BUNKO_PRIZES: PrizeKinds = {
  'most-wins': most('wins'),
  'most-losses': most('losses'),
  'most-bunkos': most('bunkos'),
  'most-bunkettes': most('bunkettes'),
  'most-points': most('points'),
  'most-wipeouts': most('wipeouts'),
  'most-even': MOST_EVEN,
  'last-bunko': { leaders: lastBunko },
};

/** Paper does not say when in a round a Bunko came, so it is level with the last one rolled. */
function lastBunko(field: readonly Entrant[]): Entrant[] {
  const inLastRound = most('lastBunkoRound').leaders(field);
  return [
    ...highest(inLastRound, ({ lastBunkoOrder }) => lastBunkoOrder ?? null),
    ...inLastRound.filter(({ marks }) => marks.lastBunkoOrder === null),
  ];
}
