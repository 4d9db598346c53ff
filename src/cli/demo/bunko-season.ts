import { randomInt } from 'node:crypto';
import type { Models } from '../../client/index.js';
import { type SampleClub, addNight, addSeason, yearsOf } from './sample-club.js';

export const ROUNDS = 24;

const PRIZES: Models['PrizeRule'][] = [
  { name: 'Most Bunkos', by: 'most-bunkos', share: 25 },
  { name: 'Most wins', by: 'most-wins', share: 20 },
  { name: 'Most losses', by: 'most-losses', share: 15 },
  { name: 'Last Bunko', by: 'last-bunko', share: 12 },
];

export interface BunkoSeason {
  readonly season: Models['Season'];
  /** Started, and waiting for its first bell. */
  readonly tonight: Models['Night'];
  /** Most have answered for it, and one seat is open. */
  readonly next: Models['Night'];
  readonly tableKeys: Models['TableKeys']['items'];
}

export async function addBunkoSeason(club: SampleClub): Promise<BunkoSeason> {
  const season = await addSeason(club, { name: `Bunko ${yearsOf(0)}`, buyIn: 600, prizes: PRIZES });
  for (const weeks of [-12, -8, -4]) await playOnPaper(club, await start(club, season, weeks));
  const next = await addNight(club, season, 4);
  await answerFor(club, next);
  for (const weeks of [8, 12]) await addNight(club, season, weeks);

  const tonight = await start(club, season, 0);
  const { items } = await club.api.makeTableKeys({ night: tonight.id });
  return { season, tonight, next, tableKeys: items };
}

/** The first two are left for a visitor to answer for. */
async function answerFor(
  { api, players }: SampleClub,
  { id: night }: Models['Night'],
): Promise<void> {
  for (const [index, { id: player }] of players.slice(2).entries())
    await api.answerRsvp(
      { night, player },
      index === 0 ? { answer: 'no', wantsSubstitute: true } : { answer: 'yes' },
    );
}

async function start(
  club: SampleClub,
  season: Models['Season'],
  weeks: number,
): Promise<Models['Night']> {
  const { id } = await addNight(club, season, weeks);
  return club.api.startNight({ night: id }, { players: club.players.map(({ id }) => id) });
}

async function playOnPaper({ api }: SampleClub, night: Models['Night']): Promise<void> {
  for (let number = 1; number <= ROUNDS; number++) {
    const round = { night: night.id, round: number };
    const { tables } = await api.ringBell(round, { kind: 'open' });
    await Promise.all(
      tables.map((tally) => api.reportTally({ ...round, table: tally.table }, madeUpCard(tally))),
    );
  }
  await api.finishNight({ night: night.id });
}

function madeUpCard({ seats }: Models['Tally']): Models['ReportedTally'] {
  const winningSeat = randomInt(seats.length);
  const hadBunko = randomInt(6) === 0;
  const lost = randomInt(15);
  const won = hadBunko ? 21 + randomInt(10) : lost + randomInt(1, 8);
  return {
    points: winningSeat % 2 === 0 ? { a: won, b: lost } : { a: lost, b: won },
    bunkos: hadBunko ? { [String(seats[winningSeat])]: 1 } : {},
  };
}
