export const ANSWERS = ['yes', 'no', 'maybe'] as const;
export type Answer = (typeof ANSWERS)[number];

export interface Reply {
  readonly playerId: string;
  readonly answer: string;
  readonly substituteId: string | null;
  readonly wantsSubstitute: boolean;
  /** Lower for whoever asked for a place earlier. */
  readonly asked: number;
}

export interface Replies {
  readonly rsvps: readonly Reply[];
  readonly capacity: number | null;
  /** Their answers are kept, in case they come back, but they are not expected. */
  readonly inactive: ReadonlySet<string>;
}

/** Each player, with the one whose place she takes, or null for her own. In order of asking. */
export type Places = ReadonlyMap<string, string | null>;

export interface GuestList {
  readonly coming: Places;
  readonly waiting: Places;
  /** Those who want a substitute and have none, or whose own cannot come. A full night has no open seat. */
  readonly openSeats: readonly string[];
}

/** A substitute's own no comes before what others have said of her, and she fills one seat. */
export function whoIsComing({ rsvps, capacity, inactive }: Replies): GuestList {
  const inOrder = rsvps.toSorted(
    (one, other) => one.asked - other.asked || (one.playerId < other.playerId ? -1 : 1),
  );
  const declined = new Set(
    rsvps.filter(({ answer }) => answer === 'no').map(({ playerId }) => playerId),
  );
  const asking = new Map<string, string | null>();
  for (const { playerId, answer, substituteId } of inOrder) {
    const guest = answer === 'yes' ? playerId : substituteId;
    if (guest === null || declined.has(guest) || inactive.has(guest)) continue;
    asking.set(guest, asking.get(guest) ?? (guest === playerId ? null : playerId));
  }

  const places = capacity ?? Infinity;
  const covered = new Set(asking.values());
  const isLetDown = ({ substituteId: id }: Reply): boolean =>
    id !== null && (declined.has(id) || inactive.has(id));
  const openSeats = inOrder
    .filter((reply) => (reply.wantsSubstitute || isLetDown(reply)) && !covered.has(reply.playerId))
    .map(({ playerId }) => playerId);
  return {
    coming: new Map([...asking].slice(0, places)),
    waiting: new Map([...asking].slice(places)),
    openSeats: asking.size < places ? openSeats : [],
  };
}

export interface GuestListChanges {
  /** `again` if a substitute had the seat. */
  readonly opened: { playerId: string; again: boolean }[];
  readonly filled: { playerId: string; substituteId: string }[];
  /** Off the waiting list. */
  readonly movedUp: string[];
  /** They were coming, and are not now. */
  readonly out: string[];
}

export function changesBetween(before: GuestList, after: GuestList): GuestListChanges {
  const wasOpen = new Set(before.openSeats);
  const wasTaken = new Set(before.coming.values());
  return {
    opened: after.openSeats
      .filter((playerId) => !wasOpen.has(playerId))
      .map((playerId) => ({ playerId, again: wasTaken.has(playerId) })),
    filled: [...after.coming].flatMap(([substituteId, playerId]) =>
      playerId !== null && before.coming.get(substituteId) !== playerId
        ? [{ playerId, substituteId }]
        : [],
    ),
    movedUp: [...after.coming.keys()].filter((id) => before.waiting.has(id)),
    out: [...before.coming.keys()].filter((id) => !after.coming.has(id)),
  };
}

/** Joins each to the friend that she named, if that friend is here too, and so on along the chain. */
export function groupsOf(
  arrivals: readonly { playerId: string; sitsWith: string | null }[],
): string[][] {
  const groups = new Map(arrivals.map(({ playerId }) => [playerId, [playerId]]));
  for (const { playerId, sitsWith } of arrivals) {
    const [own, hers] = [groups.get(playerId), groups.get(sitsWith ?? playerId)];
    if (!own || !hers || own === hers) continue;
    hers.push(...own);
    for (const friend of own) groups.set(friend, hers);
  }
  return [...new Set(groups.values())];
}
