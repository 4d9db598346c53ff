import type { Planned } from './planned.js';

/** A place in the hosts' rotation, and whose it is. */
interface Turn {
  readonly turn: number;
  readonly hostId: string | null;
}

/** Begins a new round of hosts. A night that was given its host by hand, or cancelled by hand, still uses up its turn. */
export function withHosts(
  nights: readonly Planned[],
  from: Date,
  hosts: readonly string[],
): Planned[] {
  let next = 0;
  return nights.map((night) => {
    if (night.slotAt < from || night.dropped) return night;
    const turn = next++;
    if (night.played) return night;
    return { ...night, turn, hostId: keepsHost(night) ? night.hostId : hostAt(turn, hosts) };
  });
}

/**
 * After nights have come or gone, those who were to host do so in the same order, and then the
 * rotation goes on. A host who was set by hand stays on her night, and her turn is not dealt again.
 */
export function withTurnsDealt(
  before: readonly Planned[],
  after: readonly Planned[],
  from: Date,
  hosts: readonly string[],
): Planned[] {
  const standing = before.filter(({ dropped }) => !dropped);
  const open = standing.filter(({ slotAt }) => slotAt >= from);
  const remaining = new Set(after.filter(({ dropped }) => !dropped).map(({ id }) => id));
  const settled = open.filter((night) => keepsHost(night) && remaining.has(night.id));
  const due = open
    .filter((night) => !settled.includes(night))
    .map((night): Turn => ({ turn: night.turn, hostId: hostDue(night, standing, hosts) }));

  let last = (due.at(-1) ?? standing.findLast(({ slotAt }) => slotAt < from))?.turn ?? -1;
  const nextInRotation = (): Turn => {
    last = turnAfter(last, settled);
    return { turn: last, hostId: hostAt(last, hosts) };
  };
  return after.map((night) => {
    if (night.slotAt < from || night.dropped || settled.some(({ id }) => id === night.id))
      return night;
    const { turn, hostId } = due.shift() ?? nextInRotation();
    return { ...night, turn, hostId: keepsHost(night) ? night.hostId : hostId };
  });
}

/** Where in the list the next season begins. It goes by the last host whom the schedule chose, as the list may have lost someone since. */
export function nextHostIndex(nights: readonly Planned[], hosts: readonly string[]): number {
  const standing = nights.filter(({ dropped }) => !dropped);
  const byHand = standing.filter((night) => night.byHand.includes('host'));
  const last = standing.findLast(
    (night) => night.hostId !== null && hosts.includes(night.hostId) && !byHand.includes(night),
  );
  if (!last?.hostId) return 0;
  const index = hostAt(last.turn, hosts) === last.hostId ? last.turn : hosts.indexOf(last.hostId);
  return (index + turnAfter(last.turn, byHand) - last.turn) % hosts.length;
}

export function hostAt(turn: number, hosts: readonly string[]): string | null {
  return hosts[turn % hosts.length] ?? null;
}

function keepsHost({ played, byHand }: Planned): boolean {
  return played || byHand.includes('host');
}

function turnAfter(last: number, taken: readonly Turn[]): number {
  let turn = last + 1;
  while (taken.some((each) => each.turn === turn)) turn++;
  return turn;
}

/** Who is owed a night for this one. After a swap it is its new host, as the old one has her night elsewhere. */
function hostDue(
  night: Planned,
  standing: readonly Planned[],
  hosts: readonly string[],
): string | null {
  const inTurn = hostAt(night.turn, hosts);
  const isSwapped = standing.some(
    (other) => other !== night && other.byHand.includes('host') && other.hostId === inTurn,
  );
  const isHers = !night.byHand.includes('host') || isSwapped;
  return isHers && night.hostId !== null && hosts.includes(night.hostId) ? night.hostId : inTurn;
}
