import type { Client, Models } from '../../../client/index.js';
import { read, readAgain, update, useRead } from '../../ui/cache.js';
import { useFeed } from '../../ui/feeds.js';

type Match = Models['Match'];

export interface WatchedMatch {
  readonly match?: Match;
  readonly error?: Error;
  readonly connected: boolean;
  /** Shows the answer to a write, without waiting for the feed. */
  readonly show: (answer: Match) => void;
}

/** A match, kept up to date by its feed while the page is in view. */
export function useMatch(client: Client, id: string): WatchedMatch {
  const reading = read(client, 'readMatch', { match: id });
  const { value, error, refresh } = useRead(reading);
  const { connected } = useFeed(client, { match: id }, () =>
    readAgain((_, { match }) => match === id),
  );
  const show = (answer: Match): void => {
    update(reading, (known) => (known && known.version > answer.version ? known : answer));
    // This drops a reading that is on its way, which may be older than the answer.
    void refresh();
  };
  return { match: value, error, connected, show };
}
