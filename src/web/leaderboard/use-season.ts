import { useState } from 'preact/hooks';
import { type Client, type Models, everyItem } from '../../client/index.js';
import { type Read, readAgain, useRead } from '../ui/cache.js';
import { useFeed } from '../ui/feeds.js';
import { seasonWithResults } from './last-results.js';

export type View = 'season' | 'all-time' | 'hall-of-fame';

export interface SeasonSoFar {
  readonly words: Models['Club']['words'];
  /** The one in the address. */
  readonly season: Models['Season'];
  /** An earlier one, while that has no results. */
  readonly shown: Models['Season'];
  /** All of the club's, earliest first. */
  readonly seasons: readonly Models['Season'][];
  /** The table and the chart, in the views that have them. */
  readonly standings?: Models['Standings'];
  readonly history?: Models['RankHistory'];
  readonly playing?: Models['Night'];
  readonly next?: Models['Night'];
}

const CHARTED = 10;
const PAGE = 100;
const EVERY_MS = 60_000;

export function useSeason(
  client: Client,
  id: string,
  view: View,
): Read<SeasonSoFar> & { showMore: () => void } {
  const [pages, setPages] = useState(1);
  const loaded = useRead(
    {
      name: 'seasonSoFar',
      of: { season: id, view, pages, as: client.connection.key },
      load: () => readSeason(client, id, view, pages),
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

async function readSeason(
  client: Client,
  id: string,
  view: View,
  pages: number,
): Promise<SeasonSoFar> {
  const [season, playing] = await Promise.all([
    client.readSeason({ season: id }),
    client.listNights({ season: id, status: 'playing' }),
  ]);
  const { clubId: club, game } = season;
  const [{ words }, seasons, scheduled] = await Promise.all([
    client.readClub({ club }),
    everyItem(client.listSeasons, { club }),
    // The club's, because in December the next night is in the next season.
    client.listClubNights({ club, status: 'scheduled', from: 'today', limit: 1 }),
  ]);
  const shown = await seasonWithResults(client, season, seasons);
  const around = {
    words,
    season,
    shown,
    seasons,
    playing: playing.items.at(-1),
    next: scheduled.items[0],
  };
  if (view === 'hall-of-fame') return around;

  const [standings, history] = await Promise.all([
    readPages(pages, (cursor) =>
      view === 'season'
        ? client.readStandings({ season: shown.id, cursor, limit: PAGE })
        : client.readAllTimeStandings({ club, game, cursor, limit: PAGE }),
    ),
    view === 'season' ? client.readRankHistory({ season: shown.id, limit: CHARTED }) : undefined,
  ]);
  return { ...around, standings, history };
}

async function readPages(
  pages: number,
  readPage: (cursor?: string) => Promise<Models['Standings']>,
  cursor?: string,
): Promise<Models['Standings']> {
  const page = await readPage(cursor);
  if (pages === 1 || page.nextCursor === null) return page;
  const rest = await readPages(pages - 1, readPage, page.nextCursor);
  return { ...rest, items: [...page.items, ...rest.items] };
}
