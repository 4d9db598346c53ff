import { isDeepStrictEqual } from 'node:util';
import { NO_CHANGES, type Projection } from '../../../platform/event-store/stream-kind.js';
import { advancesIn } from '../rules/knock-out.js';
import type { TableroNight } from '../rules/night.js';

/** How far each entrant has got. The night's standings and the prizes for places read these. */
export const knockOutPlaces: Projection<TableroNight> = {
  table: 'knock_out_places',
  streamColumn: 'night_id',
  keyColumns: ['player_id'],
  valueColumns: ['reached', 'place'],
  changes: (before, after) => {
    if (before.knockOut === after.knockOut && before.matches === after.matches) return NO_CHANGES;
    const [was, now] = [advancesIn(before), advancesIn(after)];
    return {
      put: [...now]
        .filter(([id, progress]) => !isDeepStrictEqual(progress, was.get(id)))
        .map(([id, progress]) => ({ player_id: id, ...progress })),
      drop: [...was.keys()].filter((id) => !now.has(id)).map((id) => ({ player_id: id })),
    };
  },
};
