import type { Media } from '../access/route.js';
import { ENVELOPE } from '../platform/http/event-types.js';
import { MayShow, OptionalField, Shows, model } from '../platform/http/models.js';
import { PageQuery } from '../platform/http/paging.js';
import { addProblemFields } from '../platform/http/problem.dto.js';
import {
  type Shape,
  anyObject,
  commaList,
  count,
  described,
  inQuery,
  prose,
  text,
} from '../platform/http/shapes.js';

/** What the events of every stream have in common. */
export class Event {
  @Shows(ENVELOPE.version) version!: number;
  @Shows(prose('RoundSettled'), 'More types may be added: pass over those you do not know.')
  type!: string;
  @Shows(ENVELOPE.at) at!: string;
  @Shows(anyObject, 'Depends on the type.') data!: object;
  @MayShow(ENVELOPE.keyId) keyId?: string | null;
}

// No route answers with it, but programs use it for an event of any stream.
model(Event);

const types = commaList(text(100, 'NightFinished'), { min: 1, max: 100 });
const ONLY_THESE = 'Only events of these types, which may be separated by commas.';

export class EventsQuery extends PageQuery {
  @OptionalField(inQuery(count), 'Only events after this version.') after?: number;
  @OptionalField(types, ONLY_THESE) types?: string[];
}

export class LiveQuery {
  @OptionalField(
    inQuery(count),
    'Start after this version. The header Last-Event-ID does the same, and comes first. With neither, the feed starts now.',
  )
  after?: number;

  @OptionalField(types, ONLY_THESE) types?: string[];
}

/** The answer of a live feed whose messages have this shape. */
export function feedOf({ schema, example }: Shape): Media {
  return {
    mediaTypes: ['text/event-stream'],
    description:
      'Each message is unnamed: its `id` is the version, and its `data` the event. Heartbeats are comments.',
    eventSchema: schema,
    example: `id: 7\ndata: ${JSON.stringify(example)}\n\n`,
  };
}

addProblemFields(['version-ahead'], {
  version: described(count, 'The version that the log ends at.'),
});
