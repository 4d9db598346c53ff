import { useState } from 'preact/hooks';
import type { Client, Models } from '../../client/index.js';
import { type Read, readAgain, useRead } from '../ui/cache.js';
import { useFeed } from '../ui/feeds.js';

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

export function useSeason(
  client: Client,
  id: string,
): Read<SeasonSoFar> & { showMore: () => void } {
  const [pages, setPages] = useState(1);
  const loaded = useRead(
    {
      name: 'seasonSoFar',
      of: { season: id, pages, as: client.connection.key },
      load: () => readSeason(client, id, pages),
    },
    EVERY_MS,
  );
  const night = loaded.value?.playing?.id;
  // Naming a table spares the page the other tables' play, and a numbered entry settles nothing by itself.
  useFeed(
    client,
    night ? { night, table: 1 } : null,
    () => readAgain((name) => name === 'seasonSoFar'),
    ({ data }) => !('number' in data),
  );

  const showMore = (): void => {
    setPages(pages + 1);
  };
  return { ...loaded, showMore };
}

async function readSeason(client: Client, id: string, pages: number): Promise<SeasonSoFar> {
  const at = { season: id };
  const [season, playing] = await Promise.all([
    client.readSeason(at),
    client.listNights({ ...at, status: 'playing' }),
  ]);
  const [standings, history, scheduled] = await Promise.all([
    readStandings(client, id, pages),
    client.readRankHistory({ ...at, limit: CHARTED }),
    // The club's, because in December the next night is in the next season.
    client.listClubNights({ club: season.clubId, status: 'scheduled', from: 'today', limit: 1 }),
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
