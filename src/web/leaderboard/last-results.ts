import type { Client, Models } from '../../client/index.js';

type Season = Models['Season'];

/** The season itself, unless it has no results yet and an earlier one of its game has. */
export async function seasonWithResults(
  client: Client,
  season: Season,
  earliestFirst: readonly Season[],
): Promise<Season> {
  const earlier = earliestFirst.filter(
    ({ game, startsOn }) => game === season.game && startsOn < season.startsOn,
  );
  if (earlier.length === 0) return season;
  for (const each of [season, ...earlier.toReversed()]) {
    const { items } = await client.readStandings({ season: each.id, limit: 1 });
    if (items.length > 0) return each;
  }
  return season;
}
