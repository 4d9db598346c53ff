import { createParser } from 'eventsource-parser';
import type { Client } from './client.js';
import { Refused, Unanswered } from './errors.js';
import type { Models } from './models.js';
import { pause, backoffMs } from './retry.js';
import { open } from './request.js';

export type Feed =
  | { readonly night: string; readonly table?: number }
  | { readonly match: string }
  | { readonly club: string };

/** The events of a feed, told apart by `type`. A later server may send others, and they pass through. */
export type EventIn<Followed extends Feed> = Followed extends { match: string }
  ? Models['MatchEvent']
  : Followed extends { night: string }
    ? Models['NightEvent']
    : Models['ClubEvent'];

export interface FeedOptions {
  /** Start after this version. Without it the feed starts now. */
  readonly after?: number;
  /** Only events of these types. */
  readonly types?: readonly EventIn<Feed>['type'][];
  readonly signal?: AbortSignal;
  /** Told when the connection is made, and when it is lost. */
  readonly onLink?: (connected: boolean) => void;
  /** A connection without even a heartbeat for this long is replaced: 40 seconds by default. */
  readonly silenceMs?: number;
}

/**
 * Each event once and in order, across any number of lost connections.
 * It ends when the signal aborts. It throws if the server refuses the key, and with the code
 * `version-ahead` if the server has lost events that were given, as after a restore.
 */
export async function* follow<Followed extends Feed>(
  client: Client,
  feed: Followed,
  options: FeedOptions = {},
): AsyncGenerator<EventIn<Followed>, void> {
  const { signal, onLink } = options;
  let { after } = options;
  let failures = 0;
  const events: EventIn<Followed>[] = [];
  const parser = createParser({
    onEvent: ({ data }) => events.push(JSON.parse(data) as EventIn<Followed>),
    // The first comment says where "now" is, in case the connection is lost before any event.
    onComment: (comment) => {
      const version = /^version (\d+)$/.exec(comment)?.[1];
      if (version === undefined) return;
      after ??= Number(version);
      failures = 0;
      onLink?.(true);
    },
  });

  while (!signal?.aborted) {
    parser.reset();
    for await (const text of listen(client, feed, { ...options, after })) {
      parser.feed(text);
      for (const event of events.splice(0)) {
        after = event.version;
        yield event;
      }
    }
    if (signal?.aborted) return;
    onLink?.(false);
    await pause(backoffMs(failures++), signal);
  }
}

/** The text of one connection, for as long as it lasts. */
async function* listen(
  { connection }: Client,
  feed: Feed,
  { after, types, signal, silenceMs = 40_000 }: FeedOptions,
): AsyncGenerator<string, void> {
  const request = new AbortController();
  const abort = (): void => {
    request.abort();
  };
  const inTime = <Result>(work: Promise<Result>): Promise<Result> => {
    const timer = setTimeout(abort, silenceMs);
    return work.finally(() => {
      clearTimeout(timer);
    });
  };
  signal?.addEventListener('abort', abort);
  try {
    const operation =
      'match' in feed ? 'followMatch' : 'night' in feed ? 'followNight' : 'followClub';
    const { body } = await inTime(
      open(connection, operation, { ...feed, after, types: types && [...types] }, request),
    );
    if (!body) throw new Unanswered('The feed has no body.');
    const reader = body.getReader();
    const decoder = new TextDecoder();
    for (;;) {
      const { done, value } = await inTime(reader.read());
      if (done) return;
      yield decoder.decode(value, { stream: true });
    }
  } catch (error) {
    if (error instanceof Refused) throw error;
  } finally {
    signal?.removeEventListener('abort', abort);
    abort();
  }
}
