import type { OwnTally } from '../../../../client/index.js';

/** By player id: the Bunkos or Bunkettes among the rolls and turns that this phone knows of. */
export function ownMarks(
  { rolls, turns }: OwnTally,
  mark: 'bunko' | 'bunkette',
): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const entry of [...rolls, ...turns]) {
    const count = 'outcome' in entry ? Number(entry.outcome === mark) : entry[`${mark}s`];
    if (count > 0) counts[entry.playerId] = (counts[entry.playerId] ?? 0) + count;
  }
  return counts;
}
