import { DateTime } from 'luxon';
import type { FoundedClub } from '../../clubs/clubs.dto.js';
import type { Night } from '../../nights/nights.dto.js';
import type { Player } from '../../players/players.dto.js';
import type { Season } from '../../seasons/seasons.dto.js';
import type { DemoApi } from './demo-api.js';

const TIME_ZONE = 'America/Chicago';

const NAMES = [
  'Alma Reyes',
  'Bea Okafor',
  'Cora Lindqvist',
  'Dolores Vega',
  'Edie Park',
  'Fran Kowalski',
  'Gwen Abbott',
  'Hattie Moreau',
  'Inés Duarte',
  'June Takeda',
  'Kit Brennan',
  'Lottie Shah',
];

export interface SampleClub {
  readonly id: string;
  /** With the organiser's key. */
  readonly api: DemoApi;
  readonly players: readonly Player[];
}

export async function foundSampleClub(admin: DemoApi): Promise<SampleClub> {
  const club = await admin.post<FoundedClub>('/v1/clubs', {
    name: 'Maple Street Dice Club',
    timeZone: TIME_ZONE,
    public: true,
  });
  const api = admin.withKey(club.organiserKey ?? '');
  const players: Player[] = [];
  for (const name of NAMES) players.push(await api.post(`/v1/clubs/${club.id}/players`, { name }));
  return { id: club.id, api, players };
}

function dayFromNow(weeks: number): string {
  return DateTime.now().setZone(TIME_ZONE).plus({ weeks }).toFormat('yyyy-MM-dd');
}

/** A season that is well under way, whenever the demo is run. */
export function addSeason(
  { id, api }: SampleClub,
  season: { name: string } & Record<string, unknown>,
): Promise<Season> {
  return api.post(`/v1/clubs/${id}/seasons`, {
    startsOn: dayFromNow(-20),
    endsOn: dayFromNow(32),
    ...season,
  });
}

/** A night at seven, so many weeks from today. */
export function addNight(
  { api, players }: SampleClub,
  season: Season,
  weeks: number,
): Promise<Night> {
  const host = players.at(weeks % players.length);
  return api.post(`/v1/seasons/${season.id}/nights`, {
    startsAt: `${dayFromNow(weeks)}T19:00`,
    hostId: host?.id,
  });
}
