/** What subscribers see of a night. */
export interface Entry {
  readonly startsAt: Date;
  readonly endsAt: Date | null;
  readonly hostId: string | null;
  readonly location: string | null;
  readonly cancelled: boolean;
}

/** The parts of an entry that can be set apart from one another. */
export type Aspect = 'start' | 'length' | 'host' | 'location' | 'cancelled';

/** What became of a coming night's host, until the organiser has seen to it. */
export type HostChange = 'left' | 'moved' | null;

interface Placed extends Pick<Entry, 'location'> {
  readonly hostAddress: string | null;
  readonly progress: { readonly status: string } | null;
}

/** A finished night stays where it was played, wherever its host lives now. */
export function locationOf(
  { location, hostAddress, progress }: Placed,
  host: { readonly address: string | null } | null | undefined,
): string | null {
  return location ?? (progress?.status === 'finished' ? hostAddress : (host?.address ?? null));
}

/** In milliseconds. */
export function lengthOf({ startsAt, endsAt }: Pick<Entry, 'startsAt' | 'endsAt'>): number | null {
  return endsAt && endsAt.getTime() - startsAt.getTime();
}

export function endAfter(startsAt: Date, length: number | null): Date | null {
  return length === null ? null : new Date(startsAt.getTime() + length);
}

export function changedAspects(before: Entry, after: Entry): Aspect[] {
  const changed: Record<Aspect, boolean> = {
    start: before.startsAt.getTime() !== after.startsAt.getTime(),
    length: lengthOf(before) !== lengthOf(after),
    host: before.hostId !== after.hostId,
    location: before.location !== after.location,
    cancelled: before.cancelled !== after.cancelled,
  };
  return (Object.keys(changed) as Aspect[]).filter((aspect) => changed[aspect]);
}

/** What has been set by hand once the organiser has changed this one night. */
export function byHandAfter(
  night: Entry & { readonly byHand: readonly Aspect[]; readonly dropped: boolean },
  after: Entry,
): Aspect[] {
  const changed = changedAspects(night, after);
  const byHand = new Set([...night.byHand, ...changed]);
  if (!after.cancelled) byHand.delete('cancelled');
  // Putting back a night that the schedule has no date for is choosing its date.
  if (night.dropped && night.cancelled && !after.cancelled) byHand.add('start');
  return [...byHand];
}
