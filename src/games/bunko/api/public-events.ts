import type { PublicStream } from '../../../feeds/event-feeds.js';
import type { NightEvent } from '../rules/events.js';
import { BUNKO_NIGHT } from './bunko-nights.js';
import { BUNKO_EVENTS } from './events.dto.js';

export function publicNight(id: string, table?: number): PublicStream {
  const stream: PublicStream = {
    kind: BUNKO_NIGHT.name,
    id,
    events: BUNKO_EVENTS,
  };
  if (table === undefined) return stream;
  return {
    ...stream,
    filter: { name: `table ${table}`, passes: (event) => concerns(table, event as NightEvent) },
  };
}

function concerns(table: number, event: NightEvent): boolean {
  return 'roll' in event || event.type === 'BellConfirmed' ? event.table === table : true;
}
