import { DateTime } from 'luxon';
import { type Client, type Models, createClient } from '../../client/index.js';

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
  readonly api: Client;
  readonly players: readonly Models['Player'][];
  readonly substitute: Models['Player'];
}

export function withKey({ connection }: Client, key: string | null): Client {
  return createClient({ ...connection, key });
}

export async function foundSampleClub(admin: Client): Promise<SampleClub> {
  const { id, organiserKey } = await admin.makeClub(
    {},
    { name: 'Maple Street Dice Club', timeZone: TIME_ZONE, public: true },
  );
  const api = withKey(admin, organiserKey);
  const players: Models['Player'][] = [];
  for (const [index, name] of NAMES.entries())
    players.push(
      await api.makePlayer({ club: id }, { name, address: `${12 + 4 * index} Maple Street` }),
    );
  const substitute = await api.makePlayer({ club: id }, { name: 'Mae Sorensen', substitute: true });
  return { id, api, players, substitute };
}

export function dayFromNow(weeks: number, days = 0): string {
  return DateTime.now().setZone(TIME_ZONE).plus({ weeks, days }).toFormat('yyyy-MM-dd');
}

export const WEEKS_A_SEASON = 52;

/** This year's season is well under way, whenever the demo is run. */
function datesOf(yearsAgo: number): { startsOn: string; endsOn: string } {
  const start = -20 - yearsAgo * WEEKS_A_SEASON;
  return { startsOn: dayFromNow(start), endsOn: dayFromNow(start + WEEKS_A_SEASON, -1) };
}

/** Such as 2026–27. */
export function yearsOf(yearsAgo: number): string {
  const { startsOn, endsOn } = datesOf(yearsAgo);
  return `${startsOn.slice(0, 4)}–${endsOn.slice(2, 4)}`;
}

export function addSeason(
  { id, api }: SampleClub,
  season: Omit<Models['NewSeason'], 'startsOn' | 'endsOn'>,
  yearsAgo = 0,
): Promise<Models['Season']> {
  return api.makeSeason({ club: id }, { ...datesOf(yearsAgo), ...season });
}

/** A night at seven, so many weeks from today. */
export function addNight(
  { api, players }: SampleClub,
  season: Models['Season'],
  weeks: number,
): Promise<Models['Night']> {
  const host = players.at(weeks % players.length);
  return api.makeNight(
    { season: season.id },
    {
      startsAt: `${dayFromNow(weeks)}T19:00`,
      hostId: host?.id,
    },
  );
}
