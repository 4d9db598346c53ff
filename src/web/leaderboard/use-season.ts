import { useEffect, useState } from 'preact/hooks';
import { type Client, type Models, follow } from '../../client/index.js';
import { type Loaded, useLoaded } from '../ui/use-loaded.js';

export interface SeasonSoFar {
  readonly season: Models['Season'];
  readonly standings: Models['Standings'];
  readonly history: Models['RankHistory'];
  readonly playing?: Models['Night'];
  readonly next?: Models['Night'];
}

const CHARTED = 10;
const PAGE = 100;
const EVERY_MS = 60_000;
/** The end of a round is a burst of events. */
const SETTLE_MS = 500;

export function useSeason(
  client: Client,
  id: string,
): Loaded<SeasonSoFar> & { showMore: () => void } {
  const [pages, setPages] = useState(1);
  const loaded = useLoaded(() => readSeason(client, id, pages), [id, pages], EVERY_MS);
  const playing = loaded.value?.playing;

  useEffect(() => {
    if (!playing) return undefined;
    const leaving = new AbortController();
    let timer: number | undefined;
    const listen = async (): Promise<void> => {
      // Naming a table spares the page every other table's rolls.
      const feed = { night: playing.id, table: 1 };
      for await (const { type } of follow(client, feed, {
        after: playing.version,
        signal: leaving.signal,
      })) {
        if (type === 'RollThrown') continue;
        clearTimeout(timer);
        timer = setTimeout(loaded.reload, SETTLE_MS);
      }
    };
    listen().catch(loaded.reload);
    return () => {
      leaving.abort();
    };
  }, [playing?.id]);

  const showMore = (): void => {
    setPages(pages + 1);
  };
  return { ...loaded, showMore };
}

async function readSeason(client: Client, id: string, pages: number): Promise<SeasonSoFar> {
  const at = { season: id };
  // The nights first, so that the feed starts no later than the standings were read.
  const [season, playing, scheduled] = await Promise.all([
    client.readSeason(at),
    client.listNights({ ...at, status: 'playing' }),
    client.listNights({ ...at, status: 'scheduled', from: 'today', limit: 1 }),
  ]);
  const [standings, history] = await Promise.all([
    readStandings(client, id, pages),
    client.readRankHistory({ ...at, limit: CHARTED }),
  ]);
  return { season, standings, history, playing: playing.items.at(-1), next: scheduled.items[0] };
}

async function readStandings(
  client: Client,
  season: string,
  pages: number,
  cursor?: string,
): Promise<Models['Standings']> {
  const page = await client.readStandings({ season, cursor, limit: PAGE });
  if (pages === 1 || page.nextCursor === null) return page;
  const rest = await readStandings(client, season, pages - 1, page.nextCursor);
  return { ...rest, items: [...page.items, ...rest.items] };
}
