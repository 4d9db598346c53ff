import { publish } from '../clubs/club-events.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { type Entry, changedAspects } from './calendar/entry.js';

interface Stored extends Entry {
  readonly capacity?: number | null;
}

/** Tells the club's feed of a night that was changed, by hand or by its schedule. */
export function publishNightChange(
  work: Work,
  club: { readonly id: string },
  nightId: string,
  before: Stored,
  after: Stored,
): void {
  if (after.cancelled && !before.cancelled) {
    publish(work, club, { type: 'NightCancelled', nightId });
    return;
  }
  const changed = changedAspects(before, after);
  publish(work, club, {
    type: 'NightChanged',
    nightId,
    changed,
    ...(changed.includes('start') && { previousStartsAt: before.startsAt.toISOString() }),
    ...(before.capacity !== after.capacity && { previousCapacity: before.capacity }),
  });
}
