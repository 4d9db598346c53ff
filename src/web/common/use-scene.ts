import { useEffect, useState } from 'preact/hooks';
import { type Client, type Scene, type WatchOptions, watchNight } from '../../client/index.js';

export interface Watched {
  readonly scene?: Scene;
  readonly error?: Error;
  readonly connected: boolean;
}

/** The options are those of the first drawing. */
export function useScene(
  client: Client,
  night: string,
  options: Pick<WatchOptions, 'table' | 'onEvent'> = {},
): Watched {
  const [watched, setWatched] = useState<Watched>({ connected: true });

  useEffect(() => {
    const leaving = new AbortController();
    const note = (news: Partial<Watched>): void => {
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
