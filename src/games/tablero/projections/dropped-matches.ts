import { NO_CHANGES, type Projection } from '../../../platform/event-store/stream-kind.js';
import { droppedIn } from '../rules/knock-out.js';
import type { TableroNight } from '../rules/night.js';

/** The matches that a night's bracket has lost, which standings and prizes pass over. */
export const droppedMatches: Projection<TableroNight> = {
  table: 'dropped_matches',
  streamColumn: 'night_id',
  keyColumns: [],
  valueColumns: ['match_ids'],
  changes: (before, after) => {
    const [was, now] = [droppedIn(before), droppedIn(after)];
    if (was.join() === now.join()) return NO_CHANGES;
    return now.length > 0 ? { put: [{ match_ids: now }], drop: [] } : { put: [], drop: [{}] };
  },
};
