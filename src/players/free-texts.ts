import type { ClubFacts } from '../access/caller.js';
import type { Player } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { dayOfStart } from '../platform/time/starts.js';
import { dayOf } from '../platform/time/times.js';
import { mentions } from './text-search.js';

const MOST_NAMED = 30;

/** Something that a person typed, which may be about anyone. */
interface FreeText {
  /** How the organiser finds it. */
  readonly where: string;
  readonly text: string | null;
  /** The id of the night or player that it belongs with. */
  readonly about?: string | null;
}

/**
 * Tells the organiser which texts may still say who an erased player was: those that mention her, and
 * those of the `things` that were hers. `was` is she and her duplicates before they were erased.
 */
export async function warnOfFreeTexts(
  db: Transaction,
  club: ClubFacts,
  was: readonly Player[],
  things: readonly string[],
): Promise<Warning[]> {
  const clues = was
    .flatMap(({ name, email, phone, address }) => [
      ...(name?.split(/\s+/) ?? []),
      email,
      phone,
      address,
    ])
    .filter((clue) => clue !== null)
    .filter((clue) => clue.length > 1);
  const hers = new Set(things);
  const found = (await freeTextsOf(db, club)).filter(
    ({ text, about }) =>
      text && (hers.has(about ?? '') || clues.some((clue) => mentions(text, clue))),
  );
  if (found.length === 0) return [];

  const named = found.slice(0, MOST_NAMED).map(({ where }) => where);
  if (found.length > MOST_NAMED) named.push(`and ${found.length - MOST_NAMED} more`);
  return [
    {
      code: 'check-free-text',
      detail: `These were kept as the club's, and may still say who she was. Look at: ${named.join('; ')}.`,
    },
  ];
}

async function freeTextsOf(
  db: Transaction,
  { id: clubId, timeZone }: ClubFacts,
): Promise<FreeText[]> {
  const where = { season: { clubId } };
  const nights = await db.night.findMany({
    where,
    orderBy: { startsAt: 'asc' },
    include: { rsvps: { where: { note: { not: null } } } },
  });
  const schedules = await db.schedule.findMany({ where, include: { season: true } });
  const entries = await db.kittyEntry.findMany({
    where: { ...where, withdrawn: false },
    include: { season: true },
  });
  const keys = await db.key.findMany({ where: { clubId, playerId: null, label: { not: null } } });
  return [
    ...entries.map(({ at, season, note, playerId }) => ({
      where: `the kitty entry of ${dayOf(at, timeZone)} in ${season.name}`,
      text: note,
      about: playerId,
    })),
    ...schedules.map(({ season, location }) => ({
      where: `the place of a schedule in ${season.name}`,
      text: location,
    })),
    ...keys.map(({ role, label, createdAt }) => ({
      where: `the label of the ${role} key made on ${dayOf(createdAt, timeZone)}`,
      text: label,
    })),
    ...nights.flatMap(({ id, title, location, notes, rsvps, scheduleId, ...start }) => {
      const night = `the night of ${dayOfStart(start, timeZone)}`;
      const isUsualPlace = schedules.some(
        (each) => each.id === scheduleId && each.location === location,
      );
      return [
        { where: `the title of ${night}`, text: title },
        { where: `the place of ${night}`, text: location, about: isUsualPlace ? null : id },
        { where: `the notes of ${night}`, text: notes, about: id },
        ...rsvps.map(({ note }) => ({ where: `a note on an answer for ${night}`, text: note })),
      ];
    }),
  ];
}
