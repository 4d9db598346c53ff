import { reviseNights } from '../clubs/calendar-revisions.js';
import { publish } from '../clubs/club-events.js';
import type { Night } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Person } from '../players/person.js';
import { mentions } from '../players/text-search.js';

// Which places and notes belong to a host is read from who hosts where. So call these before she is
// taken off her nights and schedules.

/** By the id of a night that she hosts. Null unless the night is at her home and has notes. */
type Notes = Record<string, string | null>;

interface HostDetails {
  readonly places: string[];
  /** They may say how to get into the house. */
  readonly notes: Notes;
}

/** For someone who is about to lose her turns to host, so that erasing her later finds the same. */
export async function rememberHostDetails(db: Transaction, person: Person): Promise<void> {
  const details = await findHostDetails(db, person);
  if (details.places.length === 0 && Object.keys(details.notes).length === 0) return;
  await db.formerHost.upsert({
    where: { playerId: person.id },
    create: { playerId: person.id, ...details },
    update: details,
  });
}

/** Removes her places and notes, and keeps the club's. Gives the ids of the nights and schedules concerned. */
export async function eraseHostDetails(work: Work, person: Person): Promise<string[]> {
  const { transaction: db } = work;
  const { clubId, ids } = person;
  const { places, notes } = await findHostDetails(db, person);
  await db.formerHost.deleteMany({ where: { playerId: { in: ids } } });

  const atHerPlace = { season: { clubId }, location: { in: places } };
  const hosted = { hostId: { in: ids } };
  const withHerNotes = Object.entries(notes).flatMap(([id, text]) =>
    text === null ? [] : { id, notes: text },
  );
  const nights = await db.night.findMany({ where: { OR: [atHerPlace, hosted, ...withHerNotes] } });
  await reviseNights(db, { id: { in: nights.map(({ id }) => id) } });
  await db.night.updateMany({
    where: { OR: [atHerPlace, ...withHerNotes] },
    data: { notes: null },
  });
  await db.night.updateMany({ where: atHerPlace, data: { location: null } });
  await db.night.updateMany({ where: hosted, data: { hostAddress: null } });
  const schedules = await db.schedule.updateManyAndReturn({
    where: atHerPlace,
    data: { location: null },
  });

  for (const { id: nightId, hostId } of nights)
    if (hostId === null || !ids.includes(hostId))
      publish(work, { id: clubId }, { type: 'NightChanged', nightId });
  return [...Object.keys(notes), ...[...nights, ...schedules].map(({ id }) => id)];
}

/** A place is hers if the club meets there only when she hosts, or if it holds her address. */
async function findHostDetails(db: Transaction, person: Person): Promise<HostDetails> {
  const where = { season: { clubId: person.clubId } };
  const nights = await db.night.findMany({ where });
  const schedules = await db.schedule.findMany({ where });
  const earlier = await db.formerHost.findMany({ where: { playerId: { in: person.ids } } });
  const addresses = await addressesOf(db, person);

  const isShe = (id: string | null): boolean => id !== null && person.ids.includes(id);
  const ownSchedules = schedules.filter(({ hosts }) => {
    const listed = hosts as string[];
    return listed.length > 0 && listed.every(isShe);
  });
  // Whoever took over one night of her own schedule may have left its place as it was.
  const isTakenOver = ({ scheduleId, location, byHand, cancelled }: Night): boolean =>
    (cancelled || (byHand as string[]).includes('host')) &&
    ownSchedules.some((own) => own.id === scheduleId && own.location === location);
  const hosted = nights.filter(({ hostId }) => isShe(hostId));
  const usedByOthers = placesOf([
    ...schedules.filter((schedule) => !ownSchedules.includes(schedule)),
    ...nights.filter((night) => !isShe(night.hostId) && !isTakenOver(night)),
  ]);

  const places = new Set([
    ...earlier.flatMap((record) => record.places),
    ...placesOf([...ownSchedules, ...hosted]).filter((place) => !usedByOthers.includes(place)),
    ...usedByOthers.filter((place) => addresses.some((address) => mentions(place, address))),
  ]);
  const notes = Object.assign({}, ...earlier.map((record) => record.notes)) as Notes;
  for (const { id, location, notes: text } of hosted)
    notes[id] = location === null || places.has(location) ? text : null;
  return { places: [...places], notes };
}

/** Hers and her duplicates', unless someone else on the roster lives there too. */
async function addressesOf(db: Transaction, { clubId, ids }: Person): Promise<string[]> {
  const players = await db.player.findMany({
    where: { clubId, address: { not: null } },
    select: { id: true, address: true },
  });
  const others = new Set(
    players.filter(({ id }) => !ids.includes(id)).map(({ address }) => address),
  );
  return players.flatMap(({ address }) => (address === null || others.has(address) ? [] : address));
}

function placesOf(things: readonly { location: string | null }[]): string[] {
  return [...new Set(things.flatMap(({ location }) => location ?? []))];
}
