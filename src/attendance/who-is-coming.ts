export const ANSWERS = ['yes', 'no', 'maybe'] as const;
export type Answer = (typeof ANSWERS)[number];

interface Reply {
  readonly playerId: string;
  readonly answer: string;
  readonly substituteId: string | null;
}

/**
 * Everyone who is expected, each with the player whose place she takes, or null for her own.
 * A substitute's own yes or no comes before what others have said of her, and she fills one seat.
 */
export function whoIsComing(rsvps: readonly Reply[]): Map<string, string | null> {
  const coming = new Map<string, string | null>();
  const declined = new Set<string>();
  for (const { playerId, answer } of rsvps) {
    if (answer === 'yes') coming.set(playerId, null);
    if (answer === 'no') declined.add(playerId);
  }
  for (const { playerId, substituteId } of rsvps) {
    if (substituteId === null || declined.has(substituteId)) continue;
    coming.set(substituteId, coming.get(substituteId) ?? playerId);
  }
  return coming;
}
