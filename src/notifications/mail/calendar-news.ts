import { readGuestList } from '../../attendance/guest-lists.js';
import type { ClubEvent } from '../../clubs/club-events.js';
import { sharedDays } from '../../nights/doubled-dates.js';
import type { Club, Night } from '../../platform/database/generated/client.js';
import type { Transaction } from '../../platform/database/prisma.js';
import { activePlayers } from './audiences.js';
import type { Change } from './composer.js';

/** Of a night further off, only those who are coming hear that its host or place has changed. */
const SOON = 14 * 86_400_000;

export const OF_THE_CALENDAR = [
  'NightChanged',
  'NightCancelled',
  'NightDeleted',
  'HostDeclined',
] as const;
export type CalendarEvent = ClubEvent<(typeof OF_THE_CALENDAR)[number]>;

interface News {
  readonly change: Change;
  readonly startsAt: Date;
  /** Those who mean to come, and a new host whatever she has answered. */
  readonly guests: readonly string[];
  /** Every member hears too, as one who said no may be free on a new date. */
  readonly isForAll: boolean;
  /** Its host has left, moved or declined, which is for the organisers to see to. */
  readonly needsAttention?: boolean;
}

/** Who should hear of which changes. A schedule may move a year of nights at once, and each person gets one mail about them all. */
export async function findCalendarNews(
  db: Transaction,
  clubId: string,
  events: readonly CalendarEvent[],
  now: Date,
): Promise<{ changes: Change[]; readers: string[] }[]> {
  const club = await db.club.findUniqueOrThrow({ where: { id: clubId } });
  const nights = await db.night.findMany({
    where: {
      id: { in: events.map(({ nightId }) => nightId) },
      progress: null,
      startsAt: { gt: now },
    },
  });
  const found: News[] = [];
  for (const event of events.filter(({ imported }) => !imported)) {
    const night = nights.find(({ id }) => id === event.nightId);
    const news =
      event.type === 'NightDeleted'
        ? await newsOfDeletion(db, club, event, now)
        : night && (await newsOf(db, club, event, night, now));
    if (news) found.push(news);
  }
  if (found.length === 0) return [];
  found.sort((one, other) => Number(one.startsAt) - Number(other.startsAt));

  const members = new Set(await activePlayers(db, club, { substitute: false }));
  const guests = await activePlayers(db, club, {
    id: { in: [...new Set(found.flatMap((news) => news.guests))] },
  });
  const organisers = (
    await db.player.findMany({ where: { clubId, organiser: true, mergedInto: null } })
  ).map(({ id }) => id);
  const isFor = (id: string, news: News): boolean =>
    news.guests.includes(id) ||
    (news.isForAll && members.has(id)) ||
    (news.needsAttention === true && organisers.includes(id));

  const mails = new Map<string, { changes: Change[]; readers: string[] }>();
  for (const id of new Set([...members, ...guests, ...organisers])) {
    const hers = found.filter((news) => isFor(id, news));
    if (hers.length === 0) continue;
    const key = hers.map(({ change }) => change.nightId).join();
    const mail = mails.get(key) ?? { changes: hers.map(({ change }) => change), readers: [] };
    mail.readers.push(id);
    mails.set(key, mail);
  }
  return [...mails.values()];
}

async function newsOf(
  db: Transaction,
  club: Club,
  event: Exclude<CalendarEvent, { type: 'NightDeleted' }>,
  night: Night,
  now: Date,
): Promise<News | null> {
  const { id: nightId, startsAt } = night;
  const tell = async (isForAll: boolean, more?: Partial<Change>): Promise<News> => {
    const { coming, waiting } = await readGuestList(db, nightId);
    const isNewHost = event.type === 'NightChanged' && event.changed?.includes('host');
    const host = isNewHost && night.hostId ? [night.hostId] : [];
    const guests = [...coming.keys(), ...waiting.keys(), ...host];
    const needsAttention = event.type === 'HostDeclined' || night.hostChange !== null;
    return { change: { nightId, ...more }, startsAt, guests, isForAll, needsAttention };
  };
  if (event.type === 'NightCancelled') {
    // Hearing that a double is off, people would stay away from the night that is still on.
    if (await hasAnother(db, club, startsAt, { startsAt })) return null;
    return tell(!(await hasAnother(db, club, startsAt)));
  }
  if (night.cancelled) return null;
  if (event.type === 'HostDeclined') return tell(false, { ofHost: true });

  const has = (aspect: string): boolean => event.changed?.includes(aspect) ?? false;
  if (has('start') || has('cancelled')) return tell(true, { was: event.previousStartsAt });
  if (!has('location') && !has('host')) return null;
  const isElsewhere = has('location') || night.location === null;
  return tell(
    isElsewhere && Number(startsAt) - Number(now) < SOON,
    has('host') ? { ofHost: true } : {},
  );
}

async function newsOfDeletion(
  db: Transaction,
  club: Club,
  { nightId, wasOn }: ClubEvent<'NightDeleted'>,
  now: Date,
): Promise<News | null> {
  if (!wasOn) return null;
  const startsAt = new Date(wasOn.startsAt);
  if (startsAt <= now || (await hasAnother(db, club, startsAt))) return null;
  const change = { nightId, was: wasOn.startsAt, deleted: true } as const;
  return { change, startsAt, guests: wasOn.guestIds, isForAll: true };
}

/** Whether a night is still on that day. */
async function hasAnother(
  db: Transaction,
  club: Club,
  startsAt: Date,
  where: { startsAt?: Date } = {},
): Promise<boolean> {
  return (await sharedDays(db, club, [{ startsAt }], { ...where, cancelled: false })).length > 0;
}
