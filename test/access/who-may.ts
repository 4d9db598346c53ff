import { readdirSync } from 'node:fs';
import type { BunkoNight } from '../support/bunko-night.js';

interface Doors {
  whoMay: Record<string, string[]>;
  /** Makes whatever the area's routes need beside a Bunko night, and gives its path parameters. */
  furnish?: (night: BunkoNight) => Promise<object>;
}

export const AREAS: Doors[] = [];
for (const file of readdirSync(new URL('doors', import.meta.url))) {
  AREAS.push(await import(`./doors/${file}`));
}

/**
 * Who may call each route, written down in doors/ apart from the routes themselves.
 * A route that is missing there fails the test, so none is opened without a second thought.
 */
export const WHO_MAY: Doors['whoMay'] = Object.assign({}, ...AREAS.map(({ whoMay }) => whoMay));
