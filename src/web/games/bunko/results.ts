import { everyItem } from '../../../client/index.js';
import type { ResultsSource } from '../../ui/results.js';

export const BUNKO_RESULTS = {
  figures: ['wins', 'losses', 'bunkos', 'bunkettes', 'points'],
  read: (client, night) => everyItem(client.listSheets, { night }),
} as const satisfies ResultsSource;
