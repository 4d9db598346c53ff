import { useState } from 'preact/hooks';
import type { Client, Models } from '../../../client/index.js';
import { useFeed } from '../../ui/feeds.js';
import { useLoaded } from '../../ui/use-loaded.js';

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
  const [answer, show] = useState<Match>();
  const { value, error, reload } = useLoaded(
    async () => ({ askedAfter: answer, match: await client.readMatch({ match: id }) }),
    [id],
  );
  const { connected } = useFeed(client, { match: id }, reload);
  // A reading that was asked for after the answer stands even if it is behind, as after a restore.
  const overtaken =
    answer && value && answer !== value.askedAfter && answer.version > value.match.version;
  return { match: overtaken ? answer : value?.match, error, connected, show };
}
