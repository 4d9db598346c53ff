import type { Steps } from '../platform/time/slices.js';
import type { League } from './league.js';
import { showFigures } from './marks.js';
import { RunningTable } from './ranking.js';
import type { RankHistoryLine, Standing } from './standings.dto.js';

/** The table after the league's last night, with each player's move since the night before. */
export function* standingsOf({ method, nights, nameOf, byName }: League): Steps<Standing[]> {
  const table = new RunningTable(method);
  for (const { results } of nights.slice(0, -1)) {
    table.add(results);
    yield;
  }
  const before = table.ranks();
  yield;
  return table
    .add(nights.at(-1)?.results ?? [])
    .places(byName)
    .map(({ rank, playerId, totals }) => {
      const previousRank = before.get(playerId) ?? null;
      const rankChange = rank === null || previousRank === null ? null : previousRank - rank;
      return {
        rank,
        playerId,
        name: nameOf(playerId),
        ...showFigures(method.scoring, totals),
        previousRank,
        rankChange,
      };
    });
}

/** Everyone's rank after each night, in the order of the last table. */
export function* rankHistoryOf({
  method,
  nights,
  nameOf,
  byName,
}: League): Steps<RankHistoryLine[]> {
  const table = new RunningTable(method);
  const afterEach: Map<string, number | null>[] = [];
  for (const { results } of nights) {
    afterEach.push(table.add(results).ranks());
    yield;
  }
  return table.places(byName).map(({ playerId }) => ({
    playerId,
    name: nameOf(playerId),
    ranks: afterEach.map((ranks) => ranks.get(playerId) ?? null),
  }));
}
