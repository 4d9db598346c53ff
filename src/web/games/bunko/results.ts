import { everyItem } from '../../../client/index.js';
import type { ResultsSource } from '../../ui/results.js';

export const BUNKO_RESULTS = {
  figures: ['wins', 'losses', 'bunkos', 'bunkettes', 'points'],
  read: async (client, night) =>
    (await everyItem(client.listSheets, { night })).sort((one, other) => other.wins - one.wins),
} as const satisfies ResultsSource;
