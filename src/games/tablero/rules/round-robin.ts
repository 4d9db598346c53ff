import type { BySide } from '../../shared-rules.js';

/** That is 2,016 matches, far more than one night can hold. */
export const MAX_IN_ROUND_ROBIN = 64;

export interface PlannedRound {
  readonly pairs: readonly BySide<string>[];
  /** The odd one out. */
  readonly bye: string | null;
}

/** The circle method: one place stays, and the others move round it by one each round. */
export function roundRobin(players: readonly string[]): PlannedRound[] {
  const [fixed, ...circle] = players.length % 2 === 0 ? players : [null, ...players];
  return circle.map((_, round) => {
    const places = [fixed, ...circle.slice(round), ...circle.slice(0, round)];
    const facing = places.slice(0, places.length / 2).map((a, at) => [a, places.at(-1 - at)]);
    return {
      pairs: facing.flatMap(([a, b]) => (a && b ? { a, b } : [])),
      bye: facing.find(([a]) => a === null)?.[1] ?? null,
    };
  });
}
