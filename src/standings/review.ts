import type { Steps } from '../platform/time/slices.js';
import {
  bestPartnershipsOf,
  biggestClimbsOf,
  closestNightOf,
  extremesOfLuck,
  neverMissedOf,
  winnersOf,
} from './honours.js';
import type { League } from './league.js';
import { type Marks, figureNames, figuresOf, showFigures, sumOf } from './marks.js';
import type { Meetings } from './plays.js';
import { recordsOf } from './records.js';
import type { Review } from './review.dto.js';
import { statisticsOf } from './statistics.js';
import { rankHistoryOf, standingsOf } from './table.js';

const LEADERS = 5;
/** The counts that say how much of the play is known. */
const ENTRIES = ['rolls', 'cards'];

/** A season in one answer. It holds nothing that a viewer could not work out from the standings. */
export function* reviewOf(
  league: League,
  meetings: Meetings,
  playerId?: string,
): Steps<Omit<Review, 'seasonId'>> {
  const table = yield* standingsOf(league);
  const history = yield* rankHistoryOf(league);
  const ranksOf = (id: string): (number | null)[] =>
    history.find((line) => line.playerId === id)?.ranks ?? [];
  const review = {
    game: league.game,
    rankBy: league.method.rankBy,
    winners: winnersOf(table),
    leaders: table
      .filter(({ rank }) => rank !== null)
      .slice(0, LEADERS)
      .map((row) => ({ ...row, ranks: ranksOf(row.playerId) })),
    ...(yield* totalsOf(league, table.length)),
    records: yield* recordsOf(league, meetings),
    ...(yield* extremesOfLuck(league)),
    bestPartnerships: yield* bestPartnershipsOf(league, meetings),
    biggestClimbs: biggestClimbsOf(history),
    closestNight: closestNightOf(league),
    neverMissed: neverMissedOf(league, table),
  };
  if (playerId === undefined) return review;

  // A viewer may not read the roster, so she learns nothing of someone who is not in the table.
  const own = yield* statisticsOf(league, meetings, playerId);
  return { ...review, player: own.standing && { ...own, ranks: ranksOf(playerId) } };
}

function* totalsOf(league: League, players: number): Steps<Pick<Review, 'totals' | 'nights'>> {
  const { scoring } = league.method;
  const nights: Review['nights'] = [];
  const sums: Marks[] = [];
  for (const { nightId, startsAt, results } of league.nights) {
    const everyone = results.map(({ marks }) => marks);
    const figures = figuresOf(scoring, everyone);
    nights.push({ nightId, startsAt, players: results.length, ...showFigures(scoring, figures) });
    sums.push({ ...figures, ...sumOf(ENTRIES, everyone) });
    yield;
  }
  const { rolls, cards } = sumOf(ENTRIES, sums);
  const totals = {
    nights: nights.length,
    players,
    rolls: rolls === 0 ? null : (rolls ?? null),
    cards: cards ?? 0,
  };
  if (sums.length === 0)
    sums.push(Object.fromEntries(figureNames(scoring).map((name) => [name, 0])));
  return { nights, totals: { ...totals, ...showFigures(scoring, figuresOf(scoring, sums)) } };
}
