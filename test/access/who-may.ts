import { readdirSync } from 'node:fs';
import type { BunkoNight } from '../support/bunko-night.js';

interface Area {
  whoMay: Record<string, string[]>;
  /** Makes whatever the area's routes need beside a Bunko night, and gives its path parameters. */
  furnish?: (night: BunkoNight) => Promise<object>;
}

export const AREAS: Area[] = [];
for (const file of readdirSync(new URL('permissions', import.meta.url))) {
  AREAS.push(await import(`./permissions/${file}`));
}

/**
 * Who may call each route, written down in permissions/ apart from the routes themselves.
 * A route that is missing there fails the test, so none is opened without a second thought.
 */
export const WHO_MAY: Area['whoMay'] = Object.assign({}, ...AREAS.map(({ whoMay }) => whoMay));
