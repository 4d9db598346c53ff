import { randomInt } from 'node:crypto';
import type { Models } from '../../client/index.js';
import { ROUNDS } from './bunko-season.js';
import { type SampleClub, WEEKS_A_SEASON, addSeason, dayFromNow, yearsOf } from './sample-club.js';

const YEARS = 3;
const NIGHTS_A_YEAR = 12;
/** From today to the first night of a season, and from each night to the next. */
const [FIRST_NIGHT_WEEKS, WEEKS_APART] = [-18, 4];

/**
 * Gives the seasons before this one, earliest first. Each comes from a spreadsheet, as a real
 * club's past does, and so takes one request.
 */
export async function addPastYears(club: SampleClub): Promise<Models['Season'][]> {
  const seasons: Models['Season'][] = [];
  for (let yearsAgo = YEARS; yearsAgo > 0; yearsAgo--) {
    const season = await addSeason(club, { name: `Bunko ${yearsOf(yearsAgo)}` }, yearsAgo);
    const nights = Array.from({ length: NIGHTS_A_YEAR }, (_, night) =>
      madeUpNight(club, FIRST_NIGHT_WEEKS + night * WEEKS_APART - yearsAgo * WEEKS_A_SEASON),
    );
    const file = ['Date,Name,Wins,Losses,Bunkos,Bunkettes', ...nights.flat()].join('\n');
    await club.api.importResults({ season: season.id }, new Blob([file], { type: 'text/csv' }));
    seasons.push(season);
  }
  return seasons;
}

/** A row for each who played. On most nights the substitute takes someone's place. */
function madeUpNight({ players, substitute }: SampleClub, weeks: number): string[] {
  const absent = randomInt(players.length + 2);
  const cards = players.map((player, index) => ({
    name: (index === absent ? substitute : player).name,
    wins: 0,
    bunkos: 0,
  }));
  for (let round = 0; round < ROUNDS; round++) {
    const left = [...cards];
    while (left.length > cards.length / 2) {
      for (const winner of left.splice(randomInt(left.length), 1)) {
        winner.wins++;
        if (randomInt(12) === 0) winner.bunkos++;
      }
    }
  }
  return cards.map(({ name, wins, bunkos }) =>
    [dayFromNow(weeks), name, wins, ROUNDS - wins, bunkos, randomInt(3) + randomInt(4)].join(),
  );
}
