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
import { readAgain } from './cache.js';
import { useWhileVisible } from './visibility.js';

export interface Connection {
  readonly error?: Error;
  readonly connected: boolean;
}

export interface WatchedNight extends Connection {
  readonly scene?: Scene;
}

/** The readings that follow from a night's log. */
const FROM_THE_LOG = [
  'readRound',
  'earlierRound',
  'listSheets',
  'readSheet',
  'listLateTaps',
  'listMatches',
  'readRoundRobin',
  'readKnockOut',
  'readAttendance',
  'readPrizes',
  'results',
];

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
      let version = watched.scene?.night.version;
      watchNight(client, night, {
        ...options,
        signal,
        onScene: (scene) => {
          note({ scene, error: undefined });
          if (scene.night.version !== version)
            void readAgain((name, of) => of.night === night && FROM_THE_LOG.includes(name));
          version = scene.night.version;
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
 * Gives `onChange` each burst of events that matter. A null among them says that the connection
 * was made or refused, so that anything may have happened.
 */
export function useFeed(
  client: Client,
  feed: Feed | null,
  onChange: (events: readonly (Models['Event'] | null)[]) => unknown,
  matters: (event: Models['Event']) => boolean = () => true,
): Connection {
  const [connection, setConnection] = useState<Connection>({ connected: true });
  const latest = useRef({ onChange, matters });
  latest.current = { onChange, matters };

  useWhileVisible(
    (signal) => {
      if (!feed) return;
      let timer: number | undefined;
      const burst: (Models['Event'] | null)[] = [];
      const changed = (event: Models['Event'] | null = null): void => {
        burst.push(event);
        timer ??= setTimeout(() => {
          timer = undefined;
          if (!signal.aborted) latest.current.onChange(burst.splice(0));
        }, SETTLE_MS);
      };
      const onLink = (connected: boolean): void => {
        setConnection({ connected });
        if (connected) changed();
      };
      const listen = async (): Promise<void> => {
        for await (const event of follow(client, feed, { signal, onLink })) {
          if (latest.current.matters(event)) changed(event);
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
