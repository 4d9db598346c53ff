import { SIDES } from '../games/shared-rules.js';
import type { Steps } from '../platform/time/slices.js';
import type { League } from './league.js';
import type { Marks } from './marks.js';
import type { Meetings } from './plays.js';
import type { Climb, CloseNight, HonouredPlayer, Partnership, PlayerLuck } from './review.dto.js';
import type { RankHistoryLine, Standing } from './standings.dto.js';
import { luckOf } from './statistics.js';

// An honour goes to all who are level for it, and to nobody where the data does not show one.

/** Those with the highest score, if it is above zero. */
function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  const best = items.reduce((most, item) => Math.max(most, scoreOf(item)), 0);
  return best > 0 ? items.filter((item) => scoreOf(item) === best) : [];
}

export function winnersOf(table: readonly Standing[]): HonouredPlayer[] {
  return table.filter(({ rank }) => rank === 1).map(({ playerId, name }) => ({ playerId, name }));
}

export function neverMissedOf(league: League, table: readonly Standing[]): HonouredPlayer[] {
  return table
    .filter(({ nights }) => nights === league.nights.length)
    .map(({ playerId, name }) => ({ playerId, name }))
    .sort((one, other) => league.byName(one.playerId, other.playerId));
}

/** By the Bunkos above or below chance. Their ratio would favour whoever threw least. */
export function* extremesOfLuck({
  nights,
  nameOf,
  byName,
}: League): Steps<{ luckiest: PlayerLuck[]; unluckiest: PlayerLuck[] }> {
  const byPlayer = new Map<string, Marks[]>();
  for (const { results } of nights) {
    for (const { playerId, marks } of results) {
      const own = byPlayer.get(playerId) ?? [];
      own.push(marks);
      byPlayer.set(playerId, own);
    }
    yield;
  }
  const everyone = [...byPlayer.keys()].sort(byName).flatMap((playerId) => {
    const luck = luckOf(byPlayer.get(playerId) ?? []);
    return luck ? { playerId, name: nameOf(playerId), ...luck } : [];
  });
  return {
    luckiest: highest(everyone, ({ bunkos, expectedBunkos }) => bunkos - expectedBunkos),
    unluckiest: highest(everyone, ({ bunkos, expectedBunkos }) => expectedBunkos - bunkos),
  };
}

/** A single round together makes no partnership. */
const LEAST_WINS_TOGETHER = 2;

export function* bestPartnershipsOf(
  { nights, nameOf, byName }: League,
  meetings: Meetings,
): Steps<Partnership[]> {
  const pairs = new Map<string, { ids: string[]; wins: number; losses: number }>();
  for (const { nightId, results } of nights) {
    yield;
    // A card takes the place of a player's rounds.
    const byRounds = new Set(
      results.filter(({ marks }) => !marks.cards).map(({ playerId }) => playerId),
    );
    for (const meeting of meetings.get(nightId) ?? []) {
      for (const side of SIDES) {
        const ids = meeting[side].filter((id) => byRounds.has(id)).sort();
        if (ids.length < 2) continue;
        const pair = pairs.get(ids.join()) ?? { ids, wins: 0, losses: 0 };
        pair[meeting.winner === side ? 'wins' : 'losses']++;
        pairs.set(ids.join(), pair);
      }
    }
  }
  const proven = [...pairs.values()].filter(({ wins }) => wins >= LEAST_WINS_TOGETHER);
  return highest(proven, ({ wins, losses }) => wins - losses)
    .map(({ ids, wins, losses }) => ({
      players: ids.sort(byName).map((playerId) => ({ playerId, name: nameOf(playerId) })),
      wins,
      losses,
      winRate: wins / (wins + losses),
    }))
    .sort((one, other) => other.winRate - one.winRate);
}

export function biggestClimbsOf(history: readonly RankHistoryLine[]): Climb[] {
  const climbs = history.flatMap(({ playerId, name, ranks }) => {
    const to = ranks.at(-1);
    const from = ranks.reduce<number>((lowest, rank) => Math.max(lowest, rank ?? 0), 0);
    return to ? { playerId, name, from, to } : [];
  });
  return highest(climbs, ({ from, to }) => from - to);
}

/** In proportion, or a night that has only just begun would always be the closest. */
export function closestNightOf({ nights, method }: League): CloseNight | null {
  const figure = ['wins', ...method.rankBy].find((name) =>
    nights.some(({ results }) => results.some(({ marks }) => marks[name])),
  );
  if (figure === undefined || nights.length < 2) return null;
  const spreads = nights.flatMap(({ nightId, startsAt, results }) => {
    const counts = results.flatMap(({ marks }) => marks[figure] ?? []);
    const [most, fewest] = [Math.max(...counts), Math.min(...counts)];
    return counts.length > 1 && most > 0 ? { nightId, startsAt, figure, most, fewest } : [];
  });
  return highest(spreads, ({ most, fewest }) => fewest / most)[0] ?? null;
}
