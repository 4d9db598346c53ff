import { newSecret } from '../../access/secrets.js';
import { type Client, type Models, Refused, createClient } from '../../client/index.js';
import type { Settings } from '../../platform/settings.js';
import { serve } from '../serve.js';
import { addBunkoSeason } from './bunko-season.js';
import { addPastYears } from './past-years.js';
import { columns, describeStandings } from './printouts.js';
import { foundSampleClub } from './sample-club.js';
import { addTableroSeason } from './tablero-season.js';
import { type Pace, playTonight } from './tonight.js';

const WATCHABLE_PACE_MS = 600;

/** Serves a sample club from memory, and plays its night. `paceMs` is the time between a table's rolls. */
export async function runDemo(
  settings: Settings,
  { paceMs = WATCHABLE_PACE_MS }: { paceMs?: number },
): Promise<void> {
  const adminKey = newSecret();
  const server = await serve({
    ...settings,
    databaseUrl: null,
    dataDir: null,
    backupsKept: 0,
    mail: null,
    publicUrl: null,
    adminKey,
  });

  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      stopping.abort();
    });
  }
  try {
    const { signal } = stopping;
    // The demo is a frontend like any other: it has a key and the public routes, and nothing else.
    const admin = createClient({
      url: server.url,
      key: adminKey,
      fetch: (url, init) => {
        signal.throwIfAborted();
        return fetch(url, init);
      },
    });
    await playSampleClub(admin, { paceMs, signal });
  } catch (error) {
    if (stopping.signal.aborted) return;
    await server.stop();
    throw error;
  }
}

async function playSampleClub(admin: Client, pace: Pace): Promise<void> {
  console.log('\nThis is a demo: nothing is kept. Making a sample club and its past nights...');
  const club = await foundSampleClub(admin);
  const lastYear = (await addPastYears(club)).at(-1);
  const bunko = await addBunkoSeason(club);
  const tablero = await addTableroSeason(club);

  const makeKey = async (role: Models['NewKey']['role']): Promise<string> =>
    (await club.api.makeKey({ club: club.id }, { role })).key ?? '';
  const keys = {
    admin: admin.connection.key,
    organiser: club.api.connection.key,
    scorekeeper: await makeKey('scorekeeper'),
    member: await makeKey('member'),
    viewer: await makeKey('viewer'),
    door: await makeKey('door'),
  };
  console.log(`\nKeys of club ${club.id}\n${columns(Object.entries(keys))}`);

  const { url } = admin.connection;
  const linkOf = async (player?: Models['Player']): Promise<string | null> =>
    (await club.api.invitePlayer({ player: player?.id ?? '' })).link;
  const links = [
    ['Front page', `${url}/`],
    ['Board, for a television', `${url}/board/${bunko.tonight.id}#key=${keys.viewer}`],
    ['Leaderboard', `${url}/standings/${bunko.season.id}`],
    ['Hall of fame', `${url}/standings/${bunko.season.id}?view=hall-of-fame`],
    ['Last year in review', `${url}/review/${lastYear?.id ?? ''}`],
    ['This year so far', `${url}/review/${bunko.season.id}`],
    ...bunko.tableKeys.map(({ table, url }) => [`Scorepad of table ${table}`, url]),
    ['Tablero board', `${url}/board/${tablero.tonight.id}#key=${keys.viewer}`],
    ['Tablero leaderboard', `${url}/standings/${tablero.season.id}`],
    ["A member's page", await linkOf(club.players[0])],
    ["A substitute's page", await linkOf(club.substitute)],
    ['Door, for a volunteer', `${url}/door#key=${keys.door}&night=${bunko.next.id}`],
    ["Organiser's desk", `${url}/desk#key=${keys.organiser}`],
  ];
  console.log(`\nPages\n${columns(links)}`);

  const printStandings = async (): Promise<void> => {
    const { items } = await club.api.readStandings({ season: bunko.season.id });
    console.log(describeStandings(items));
  };
  await printStandings();
  try {
    await playTonight(club, bunko, pace);
    await printStandings();
    console.log('\nThe night is over.');
  } catch (error) {
    // A visitor may finish the night, revoke a key or delete the club.
    if (!(error instanceof Refused)) throw error;
    console.log(`\nThe players have stopped. ${error.message}`);
  }
  console.log('The server stays up until you press Ctrl-C.');
}
