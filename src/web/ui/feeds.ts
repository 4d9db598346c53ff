import { useEffect, useState } from 'preact/hooks';
import { type Client, type Scene, type WatchOptions, watchNight } from '../../client/index.js';

export interface WatchedNight {
  readonly scene?: Scene;
  readonly error?: Error;
  readonly connected: boolean;
}

/** The options are those of the first drawing. */
export function useNight(
  client: Client,
  night: string,
  options: Pick<WatchOptions, 'table' | 'onEvent'> = {},
): WatchedNight {
  const [watched, setWatched] = useState<WatchedNight>({ connected: true });

  useEffect(() => {
    const leaving = new AbortController();
    const note = (news: Partial<WatchedNight>): void => {
      setWatched((before) => ({ ...before, ...news }));
    };
    watchNight(client, night, {
      ...options,
      signal: leaving.signal,
      onScene: (scene) => {
        note({ scene });
      },
      onLink: (connected) => {
        note({ connected });
      },
    }).catch((error: unknown) => {
      note({ error: error as Error });
    });
    return () => {
      leaving.abort();
    };
  }, [client, night]);

  return watched;
}
