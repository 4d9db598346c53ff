import type { IssuedKey } from '../../access/keys.dto.js';
import { newSecret } from '../../access/secrets.js';
import type { Page } from '../../platform/http/paging.js';
import type { Settings } from '../../platform/settings.js';
import { serve } from '../serve.js';
import { addBunkoSeason } from './bunko-season.js';
import { DemoApi } from './demo-api.js';
import { type StandingLine, columns, describeStandings } from './printouts.js';
import { foundSampleClub } from './sample-club.js';
import { addTableroSeason } from './tablero-season.js';
import { playTonight } from './tonight.js';

const WATCHABLE_PACE_MS = 600;

/** Serves a sample club from memory, and plays its night. `paceMs` is the time between a table's rolls. */
export async function runDemo(
  settings: Settings,
  { paceMs = WATCHABLE_PACE_MS }: { paceMs?: number },
): Promise<void> {
  const adminKey = newSecret();
  const server = await serve({ ...settings, databaseUrl: null, dataDir: null, adminKey });

  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      stopping.abort();
    });
  }
  try {
    await showOff(new DemoApi(server.url, adminKey, stopping.signal), paceMs);
  } catch (error) {
    if (stopping.signal.aborted) return;
    await server.stop();
    throw error;
  }
}

async function showOff(admin: DemoApi, paceMs: number): Promise<void> {
  console.log('\nThis is a demo: nothing is kept. Making a sample club and its past nights...');
  const club = await foundSampleClub(admin);
  const bunko = await addBunkoSeason(club);
  const tablero = await addTableroSeason(club);

  const makeKey = async (role: string): Promise<string> =>
    (await club.api.post<IssuedKey>(`/v1/clubs/${club.id}/keys`, { role })).key ?? '';
  const keys = {
    admin: admin.key,
    organiser: club.api.key,
    scorekeeper: await makeKey('scorekeeper'),
    member: await makeKey('member'),
  };
  console.log(`\nKeys of club ${club.id}\n${columns(Object.entries(keys))}`);

  const { url } = admin;
  const links = [
    ['Front page', `${url}/`],
    ['Board, for a television', `${url}/board/${bunko.tonight.id}#key=${keys.member}`],
    ['Leaderboard', `${url}/standings/${bunko.season.id}`],
    ...bunko.tableKeys.map(({ table, url }) => [`Scorepad of table ${table}`, url]),
    ['Tablero board', `${url}/board/${tablero.tonight.id}`],
    ['Tablero leaderboard', `${url}/standings/${tablero.season.id}`],
    ["Organiser's desk", `${url}/desk#key=${keys.organiser}`],
  ];
  console.log(`\nPages\n${columns(links)}`);

  const printStandings = async (): Promise<void> => {
    const { items } = await club.api.get<Page<StandingLine>>(
      `/v1/seasons/${bunko.season.id}/standings`,
    );
    console.log(describeStandings(items));
  };
  await printStandings();
  await playTonight(club, bunko, paceMs);
  await printStandings();
  console.log('\nThe night is over. The server stays up until you press Ctrl-C.');
}
