import { type Models, everyItem } from '../../../client/index.js';
import type { ResultsSource } from '../../ui/results.js';

export const BUNKO_RESULTS: ResultsSource = {
  figures: ['wins', 'losses', 'bunkos', 'bunkettes', 'points'],
  moreUnder: (rules) => [
    ...((rules as Models['BunkoHouseRules']).wipeout ? ['wipeouts'] : []),
    'ownPoints',
  ],
  read: async (client, night) => {
    const sheets = await everyItem(client.listSheets, { night });
    const pointsAlone = ({ pointsOnly, points }: Models['Sheet']): number =>
      pointsOnly ? (points ?? 0) : 0;
    return sheets.sort(
      (one, other) => other.wins - one.wins || pointsAlone(other) - pointsAlone(one),
    );
  },
};
