import type { Media } from '../access/route.js';
import { MayShow, OptionalField, Shows } from '../platform/http/models.js';
import { PageQuery } from '../platform/http/paging.js';
import {
  anyObject,
  count,
  inQuery,
  nullable,
  prose,
  uuid,
  withExample,
} from '../platform/http/shapes.js';
import { time } from '../platform/time/times.js';

export class Event {
  @Shows(withExample(count, 7), 'Counts from 1, without gaps.') version!: number;
  @Shows(prose('RoundSettled'), 'More types may be added: pass over those you do not know.')
  type!: string;
  @Shows(time) at!: string;
  @Shows(withExample(anyObject, { round: 1 }), 'Depends on the type.') data!: object;
  @MayShow(nullable(uuid), 'The key that entered it. Not shown to the public.') keyId?:
    string | null;
}

export class EventsQuery extends PageQuery {
  @OptionalField(inQuery(count), 'Only events after this version.') after?: number;
}

export class LiveQuery {
  @OptionalField(
    inQuery(count),
    'Start after this version. The header Last-Event-ID does the same, and comes first. With neither, the feed starts now.',
  )
  after?: number;
}

export const EVENT_STREAM: Media = {
  mediaTypes: ['text/event-stream'],
  example:
    'id: 7\ndata: {"version":7,"type":"RoundSettled","at":"2027-01-12T19:04:10-06:00","data":{"round":1}}\n\n',
};
