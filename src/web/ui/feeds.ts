import { useRef, useState } from 'preact/hooks';
import {
  type Client,
  type Feed,
  type Models,
  Refused,
  type Scene,
  type WatchOptions,
  follow,
  watchNight,
} from '../../client/index.js';
import { useWhileVisible } from './visibility.js';

interface Connection {
  readonly error?: Error;
  readonly connected: boolean;
}

export interface WatchedNight extends Connection {
  readonly scene?: Scene;
}

/** A night, kept up to date while the page is in view. The options are those of the first drawing. */
export function useNight(
  client: Client,
  night: string,
  options: Pick<WatchOptions, 'table' | 'types' | 'onEvent'> = {},
): WatchedNight & { reload: () => void } {
  const [turn, setTurn] = useState(0);
  const [watched, setWatched] = useState<WatchedNight>({ connected: true });
  const note = (news: Partial<WatchedNight>): void => {
    setWatched((before) => ({ ...before, ...news }));
  };
  useWhileVisible(
    (signal) => {
      watchNight(client, night, {
        ...options,
        signal,
        onScene: (scene) => {
          note({ scene, error: undefined });
        },
        onLink: (connected) => {
          note({ connected });
        },
      }).catch((error: unknown) => {
        note({ error: error as Error });
      });
    },
    [client, night, turn],
  );
  // A change to its date or host is no event of the night's own.
  const reload = (): void => {
    setTurn((each) => each + 1);
  };
  return { ...watched, reload };
}

/** A burst of events shares one reading. */
const SETTLE_MS = 150;

/**
 * Calls `onChange` after each event that `matters`, and whenever the connection is made, since
 * anything may have happened before. Give it a `reload`.
 */
export function useFeed(
  client: Client,
  feed: Feed | null,
  onChange: () => void,
  matters: (event: Models['Event']) => boolean = () => true,
): Connection {
  const [connection, setConnection] = useState<Connection>({ connected: true });
  const latest = useRef({ onChange, matters });
  latest.current = { onChange, matters };

  useWhileVisible(
    (signal) => {
      if (!feed) return;
      let timer: number | undefined;
      const changed = (): void => {
        timer ??= setTimeout(() => {
          timer = undefined;
          if (!signal.aborted) latest.current.onChange();
        }, SETTLE_MS);
      };
      const onLink = (connected: boolean): void => {
        setConnection({ connected });
        if (connected) changed();
      };
      const listen = async (): Promise<void> => {
        for await (const event of follow(client, feed, { signal, onLink })) {
          if (latest.current.matters(event)) changed();
        }
      };
      const ended = (error: unknown): void => {
        // After a restore the feed is behind this page, and is followed afresh.
        if (error instanceof Refused && error.code === 'version-ahead') {
          listen().catch(ended);
        } else {
          setConnection({ connected: false, error: error as Error });
          changed();
        }
      };
      listen().catch(ended);
    },
    [client, JSON.stringify(feed)],
  );
  return connection;
}
