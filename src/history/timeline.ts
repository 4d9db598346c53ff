import type { LoggedEvent } from '../games/history.js';
import { type Page, badCursor } from '../platform/http/paging.js';

// The club's events go by version and the corrections by time, so a cursor holds a place in each list.

interface Place {
  readonly at: number;
  readonly streamId: string;
  readonly version: number;
}

/** What is still to come lies before these. */
export interface Cursor {
  readonly clubVersion: number;
  readonly correction: Place;
}

/** Sorts after every stream's id. */
const LAST_STREAM = 'z';
const MAX_VERSION = 999_999_999;

export function readCursor(text: string | undefined): Cursor {
  if (text === undefined)
    return { clubVersion: MAX_VERSION, correction: { at: Infinity, streamId: '', version: 0 } };
  const [, clubVersion, at, streamId, version] =
    /^(\d{1,9})\.(\d{1,15})\.([\w-]+)\.(\d{1,9})$/.exec(text) ?? [];
  if (streamId === undefined) throw badCursor();
  return {
    clubVersion: Number(clubVersion),
    correction: { at: Number(at), streamId, version: Number(version) },
  };
}

function showCursor({ clubVersion, correction: { at, streamId, version } }: Cursor): string {
  return [clubVersion, at, streamId, version].join('.');
}

function placeOf({ at, streamId, version }: LoggedEvent): Place {
  return { at: at.getTime(), streamId, version };
}

function compare(one: Place, other: Place): number {
  if (one.at !== other.at) return one.at - other.at;
  if (one.streamId !== other.streamId) return one.streamId < other.streamId ? -1 : 1;
  return one.version - other.version;
}

/** `ofClub` are the next after the cursor, newest first, and one more than the limit if there are that many. */
export function mergePage<Item extends { readonly cause: LoggedEvent }>(
  ofClub: readonly Item[],
  allCorrections: readonly Item[],
  cursor: Cursor,
  limit: number,
): Page<Item> {
  const events = ofClub.toReversed();
  const corrections = allCorrections
    .filter(({ cause }) => compare(placeOf(cause), cursor.correction) < 0)
    .sort((one, other) => compare(placeOf(one.cause), placeOf(other.cause)));

  const items: Item[] = [];
  let clubVersion = Math.min(cursor.clubVersion, (ofClub[0]?.cause.version ?? 0) + 1);
  let passed = cursor.correction;
  while (items.length < limit) {
    const [event, correction] = [events.at(-1), corrections.at(-1)];
    const isOfClub = event && (!correction || event.cause.at >= correction.cause.at);
    const item = (isOfClub ? events : corrections).pop();
    if (!item) break;
    items.push(item);
    const place = { ...placeOf(item.cause), ...(isOfClub && { streamId: LAST_STREAM }) };
    if (compare(place, passed) < 0) passed = place;
    if (isOfClub) clubVersion = item.cause.version;
  }
  const hasMore = events.length + corrections.length > 0;
  return { items, nextCursor: hasMore ? showCursor({ clubVersion, correction: passed }) : null };
}
