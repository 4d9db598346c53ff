import type { Client, Models } from '../../client/index.js';
import type { Names } from './words.js';

/** What the forms for one table need, on a scorepad and at the desk alike. */
export interface AtTable {
  readonly client: Client;
  readonly at: { night: string; round: number; table: number };
  readonly tally: Models['Tally'];
  readonly names: Names;
  readonly onDone: () => void;
}
