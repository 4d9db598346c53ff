import { Problem } from '../../../platform/http/problem.js';

/** The guard knows the game of a night, but not of a season, which can change until it has one. */
export function checkIsBunko({ game }: { game: string }, what: string): void {
  if (game !== 'bunko')
    throw new Problem('wrong-game', `${what} for Bunko only, and the season is one of ${game}.`);
}
