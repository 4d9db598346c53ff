import { randomInt } from 'node:crypto';
import type { Round } from '../../games/bunko/api/rounds.dto.js';
import type { TableKeys } from '../../games/bunko/api/start.dto.js';
import type { Tally } from '../../games/bunko/api/tables.dto.js';
import type { Night } from '../../nights/nights.dto.js';
import type { Season } from '../../seasons/seasons.dto.js';
import { type SampleClub, addNight, addSeason } from './sample-club.js';

export const ROUNDS = 24;

const PRIZES = [
  { name: 'Most Bunkos', by: 'most-bunkos', share: 25 },
  { name: 'Most wins', by: 'most-wins', share: 20 },
  { name: 'Most losses', by: 'most-losses', share: 15 },
  { name: 'Last Bunko', by: 'last-bunko', share: 12 },
];

export interface BunkoSeason {
  readonly season: Season;
  /** Started, and waiting for its first bell. */
  readonly tonight: Night;
  readonly tableKeys: TableKeys['items'];
}

export async function addBunkoSeason(club: SampleClub): Promise<BunkoSeason> {
  const season = await addSeason(club, { name: 'Bunko league', buyIn: 600, prizes: PRIZES });
  for (const weeks of [-12, -8, -4]) await playOnPaper(club, await start(club, season, weeks));
  await addNight(club, season, 4);

  const tonight = await start(club, season, 0);
  const { items } = await club.api.post<TableKeys>(`/v1/nights/${tonight.id}/table-keys`);
  return { season, tonight, tableKeys: items };
}

async function start(club: SampleClub, season: Season, weeks: number): Promise<Night> {
  const { id } = await addNight(club, season, weeks);
  return club.api.post(`/v1/nights/${id}/start`, { players: club.players.map(({ id }) => id) });
}

async function playOnPaper({ api }: SampleClub, night: Night): Promise<void> {
  for (let number = 1; number <= ROUNDS; number++) {
    const round = `/v1/nights/${night.id}/rounds/${number}`;
    const { tables } = await api.post<Round>(`${round}/bells`, { kind: 'open' });
    await Promise.all(
      tables.map((tally) => api.put(`${round}/tables/${tally.table}/tally`, madeUpCard(tally))),
    );
  }
  await api.post(`/v1/nights/${night.id}/finish`);
}

function madeUpCard({ seats }: Tally): object {
  const winningSeat = randomInt(seats.length);
  const hadBunko = randomInt(6) === 0;
  const lost = randomInt(15);
  const won = hadBunko ? 21 + randomInt(10) : lost + randomInt(1, 8);
  return {
    points: winningSeat % 2 === 0 ? { a: won, b: lost } : { a: lost, b: won },
    bunkos: hadBunko ? { [String(seats[winningSeat])]: 1 } : {},
  };
}
