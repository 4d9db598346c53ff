import { gameOf } from '../games/list.js';
import type { Steps } from '../platform/time/slices.js';
import type { League, People } from './league.js';
import { type Marks, figureNames, figuresOf, highestFirst, showFigures, sumOf } from './marks.js';
import { type HeadToHead, type Meetings, headToHead, playsOf } from './plays.js';
import { bestNightFirst } from './ranking.js';
import type { Companion, Luck, OwnNight, Statistics, Streak } from './statistics.dto.js';
import { type Run, runOf } from './streaks.js';
import { standingsOf } from './table.js';

/** One roll in so many shows the target three times. */
const ROLLS_TO_A_BUNKO = 216;

/** A member's own page. `meetings` need hold only hers. */
export function* statisticsOf(
  league: League,
  meetings: Meetings,
  playerId: string,
): Steps<Statistics> {
  const { scoring } = league.method;
  const { marks, nights } = yield* nightsOf(league, playerId);
  const attended = new Set(nights.map(({ nightId }) => nightId));
  const plays = (yield* playsOf(league.nights, meetings)).get(playerId) ?? [];
  const { asides } = gameOf(league).scorebook;
  const totals =
    marks.length > 0
      ? sumOf(asides, marks)
      : Object.fromEntries([...figureNames(scoring), ...asides].map((name) => [name, 0]));

  return {
    playerId,
    name: league.nameOf(playerId),
    game: league.game,
    standing: (yield* standingsOf(league)).find((row) => row.playerId === playerId) ?? null,
    totals: {
      nights: nights.length,
      ...showFigures(scoring, { ...figuresOf(scoring, marks), ...totals }),
    },
    nights,
    bestNight: bestOf(league, marks, nights),
    streaks: {
      wins: showRun(runOf(plays, ({ won }) => won === true)),
      losses: showRun(runOf(plays, ({ won }) => won === false)),
      attendance: showRun(runOf(league.nights, ({ nightId }) => attended.has(nightId))),
    },
    partners: showCompanions(league, headToHead(plays, 'partners')),
    opponents: showCompanions(league, headToHead(plays, 'opponents')),
    luck: luckOf(marks),
  };
}

/** Her nights, and the marks behind each. */
function* nightsOf(
  league: League,
  playerId: string,
): Steps<{ marks: Marks[]; nights: OwnNight[] }> {
  const { scoring, rankBy } = league.method;
  const compare = highestFirst(rankBy);
  const marks: Marks[] = [];
  const nights: OwnNight[] = [];
  for (const { results, ...night } of league.nights) {
    yield;
    const own = results.find((result) => result.playerId === playerId);
    if (!own) continue;
    const figures = figuresOf(scoring, [own.marks]);
    const above = results.filter(
      (other) => compare(figuresOf(scoring, [other.marks]), figures) < 0,
    );
    marks.push(own.marks);
    nights.push({ ...night, rank: above.length + 1, ...showFigures(scoring, figures) });
  }
  return { marks, nights };
}

/** The earliest of those that are level. */
function bestOf({ method }: League, marks: Marks[], nights: OwnNight[]): OwnNight | null {
  const figures = marks.map((night) => figuresOf(method.scoring, [night]));
  const [best] = figures.toSorted(bestNightFirst(method));
  return (best && nights[figures.indexOf(best)]) ?? null;
}

export function luckOf(marks: readonly Marks[]): Luck | null {
  const { rolls, rolledBunkos } = sumOf(['rolls', 'rolledBunkos'], marks);
  if (!rolls) return null;
  const bunkos = rolledBunkos ?? 0;
  return {
    rolls,
    bunkos,
    expectedBunkos: rolls / ROLLS_TO_A_BUNKO,
    ratio: (bunkos * ROLLS_TO_A_BUNKO) / rolls,
  };
}

function showRun({ longest, current }: Run<unknown>): Streak {
  return { longest, current };
}

function showCompanions({ nameOf, byName }: People, records: HeadToHead[]): Companion[] {
  return records
    .map(({ playerId, wins, losses }) => {
      const played = wins + losses;
      return { playerId, name: nameOf(playerId), played, wins, losses, winRate: wins / played };
    })
    .sort(
      (one, other) =>
        other.played - one.played || other.wins - one.wins || byName(one.playerId, other.playerId),
    );
}
