import { everyItem } from '../../../client/index.js';
import type { ResultsSource } from '../../ui/results.js';

export const TABLERO_RESULTS: ResultsSource = {
  figures: ['wins', 'losses', 'skunks', 'lines'],
  read: (client, night) => everyItem(client.readNightStandings, { night }),
};
