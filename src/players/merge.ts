import type { ClubFacts } from '../access/caller.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import { type Transaction, asJson } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Problem } from '../platform/http/problem.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { type Person, findPerson, playerErased } from './person.js';
import type { Merge, PlayerRecords } from './player-records.js';

/** The survivor takes those that she lacks. */
const DETAILS = ['email', 'phone', 'address', 'externalId'] as const;

/** The roster's own note of a merge. */
interface RosterNote {
  /** Those who had been merged into the duplicate before. */
  readonly aliases: string[];
  readonly lent: (typeof DETAILS)[number][];
  /** The survivor shared her contact details until she took one that the duplicate did not share. */
  readonly stoppedSharing?: boolean;
}

type Notes = Record<string, unknown> & { players: RosterNote };

/** Makes two players one. Events and projections are left alone: reads resolve the duplicate. */
export async function mergePlayer(
  work: Work,
  { keepers }: PlayerRecords,
  club: ClubFacts,
  id: string,
  into: string,
): Promise<Warning[]> {
  const { transaction } = work;
  await lockRosterExclusive(transaction, club);
  const duplicate = await findPerson(transaction, club, id);
  const survivor = await findPerson(transaction, club, into);
  if (duplicate.id === survivor.id) {
    const wasMerged = id !== survivor.id && id !== into;
    if (wasMerged) return [];
    throw new Problem('same-player', 'These two ids are one player. Name another in `into`.');
  }
  for (const person of [duplicate, survivor]) if (person.erasedAt) throw playerErased(person.id);

  const merge = { club, duplicate, survivor };
  const notes: Notes = { players: await mergeRoster(transaction, merge) };
  for (const keeper of keepers) notes[String(keeper.tables[0])] = await keeper.merge?.(work, merge);
  await transaction.merge.create({ data: { playerId: duplicate.id, notes: asJson(notes) } });
  await countMerge(transaction, club);
  publish(work, club, { type: 'PlayerMerged', playerId: duplicate.id, into: survivor.id });
  return [
    ...(notes.players.stoppedSharing ? [noLongerShared(survivor)] : []),
    ...(endsOrganiser(merge) ? [noLongerOrganiser(merge)] : []),
  ];
}

/** An organiser's email is the way into the club, so no merge gives her one. */
export function lentDetails({ duplicate, survivor }: Merge): RosterNote['lent'] {
  const lacked = DETAILS.filter(
    (detail) => survivor[detail] === null && duplicate[detail] !== null,
  );
  return lacked.filter((detail) => detail !== 'email' || !survivor.organiser);
}

/** Being an organiser is not handed on, and undoing the merge does not bring it back. */
export function endsOrganiser({ duplicate, survivor }: Merge): boolean {
  return duplicate.organiser && !survivor.organiser;
}

/** Parts a duplicate from the player who remains. Her results come back by themselves. */
export async function unmergePlayer(
  work: Work,
  { keepers }: PlayerRecords,
  club: ClubFacts,
  id: string,
): Promise<Warning[]> {
  const { transaction } = work;
  await lockRosterExclusive(transaction, club);
  const survivor = await findPerson(transaction, club, id);
  if (survivor.id === id) return [];
  if (survivor.erasedAt) throw playerErased(survivor.id);

  const stored = await transaction.merge.findUnique({ where: { playerId: id } });
  const notes = stored?.notes as Notes | undefined;
  await transaction.merge.deleteMany({ where: { playerId: id } });
  await transaction.player.update({ where: { id }, data: { mergedInto: null } });
  await transaction.player.updateMany({
    where: { id: { in: notes?.players.aliases ?? [] }, mergedInto: survivor.id },
    data: { mergedInto: id },
  });

  const merge = {
    club,
    duplicate: await findPerson(transaction, club, id),
    survivor: await findPerson(transaction, club, survivor.id),
  };
  if (notes) await unmergeRoster(transaction, merge, notes.players);
  for (const keeper of keepers)
    await keeper.unmerge?.(work, merge, notes?.[String(keeper.tables[0])]);
  await countMerge(transaction, club);
  for (const playerId of [id, survivor.id])
    publish(work, club, { type: 'PlayerChanged', playerId });
  return notes ? [] : [partlyUndone(survivor)];
}

async function mergeRoster(db: Transaction, merge: Merge): Promise<RosterNote> {
  const { duplicate, survivor } = merge;
  await db.player.updateMany({
    where: { id: { in: duplicate.ids } },
    data: { mergedInto: survivor.id, ...(endsOrganiser(merge) && { organiser: false }) },
  });
  const lent = lentDetails(merge);
  const stoppedSharing =
    survivor.sharesContact && !duplicate.sharesContact && lent.some(isShareable);
  await db.player.update({
    where: { id: survivor.id },
    data: {
      ...Object.fromEntries(lent.map((detail) => [detail, duplicate[detail]])),
      ...(stoppedSharing && { sharesContact: false }),
    },
  });
  const aliases = duplicate.ids.filter((id) => id !== duplicate.id);
  return { aliases, lent, stoppedSharing };
}

/** What the merge lent may have been lent on, if the one who took it was merged in her turn. */
async function unmergeRoster(
  db: Transaction,
  { duplicate, survivor }: Merge,
  note: RosterNote,
): Promise<void> {
  const stored = await db.merge.findMany({ where: { playerId: { in: survivor.ids } } });
  const later = stored
    .map(({ playerId, notes }) => ({ playerId, notes: notes as Notes }))
    .filter(({ notes }) => notes.players.aliases.includes(duplicate.id))
    .sort((one, other) => one.notes.players.aliases.length - other.notes.players.aliases.length);
  const holderAt = (index: number): string => later[index]?.playerId ?? survivor.id;

  let returned = await takeBack(db, duplicate, holderAt(0), note, note.lent);
  for (const [index, { playerId, notes }] of later.entries()) {
    const { aliases, lent, stoppedSharing } = notes.players;
    returned = await takeBack(db, duplicate, holderAt(index + 1), notes.players, returned);
    const left = lent.filter((detail) => !returned.includes(detail));
    const players: RosterNote = {
      aliases: aliases.filter((id) => !duplicate.ids.includes(id)),
      lent: left,
      stoppedSharing: stoppedSharing && left.some(isShareable),
    };
    await db.merge.update({ where: { playerId }, data: { notes: asJson({ ...notes, players }) } });
  }
}

/** Gives the details that were taken back. One that has been changed since is the holder's own. */
async function takeBack(
  db: Transaction,
  owner: Person,
  holderId: string,
  { lent, stoppedSharing }: RosterNote,
  among: RosterNote['lent'],
): Promise<RosterNote['lent']> {
  const holder = await db.player.findUniqueOrThrow({ where: { id: holderId } });
  const returned = lent.filter(
    (detail) => among.includes(detail) && holder[detail] === owner[detail],
  );
  const sharesAgain =
    stoppedSharing && lent.filter(isShareable).every((detail) => returned.includes(detail));
  await db.player.update({
    where: { id: holderId },
    data: {
      ...Object.fromEntries(returned.map((detail) => [detail, null])),
      ...(sharesAgain && { sharesContact: true }),
    },
  });
  return returned;
}

function isShareable(detail: string): boolean {
  return detail === 'email' || detail === 'phone';
}

async function countMerge(db: Transaction, { id }: ClubFacts): Promise<void> {
  await db.club.update({ where: { id }, data: { merges: { increment: 1 } } });
}

function noLongerShared({ name }: Person): Warning {
  return {
    code: 'contact-no-longer-shared',
    detail: `${String(name)} now has a phone or email that the duplicate did not share, so members no longer see hers. She can share them again.`,
  };
}

function noLongerOrganiser({ duplicate, survivor }: Merge): Warning {
  return {
    code: 'no-longer-organiser',
    detail: `${String(duplicate.name)} was an organiser, and her organiser's keys have ended. If ${String(survivor.name)} should be one, make her one.`,
  };
}

function partlyUndone({ name }: Person): Warning {
  return {
    code: 'merge-partly-undone',
    detail: `Each has her own results again. This merge is older than the record of what merges move, so ${String(name)} keeps the links, turns to host and answers for coming nights. Check those, and her contact details.`,
  };
}
