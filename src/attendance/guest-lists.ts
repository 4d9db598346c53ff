import { publish } from '../clubs/club-events.js';
import { statusOf } from '../nights/night-views.js';
import type { NightStatus } from '../nights/nights.dto.js';
import type { Player, Rsvp } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Problem } from '../platform/http/problem.js';
import { type GuestList, type Replies, changesBetween, whoIsComing } from './who-is-coming.js';

interface Club {
  readonly id: string;
}

export interface StoredReplies extends Replies {
  readonly nightId: string;
  readonly hostId: string | null;
  readonly rsvps: readonly Rsvp[];
}

/** For the answer of a player whose substitute has dropped out: her seat is open. */
export const SEAT_GIVEN_UP = { substituteId: null, wantsSubstitute: true };

export async function readReplies(db: Transaction, nightId: string): Promise<StoredReplies> {
  const { capacity, hostId, rsvps } = await db.night.findUniqueOrThrow({
    where: { id: nightId },
    select: { capacity: true, hostId: true, rsvps: true },
  });
  return { nightId, capacity, hostId, rsvps, inactive: await inactiveAmong(db, rsvps) };
}

export async function inactiveAmong(db: Transaction, rsvps: readonly Rsvp[]): Promise<Set<string>> {
  const named = new Set(rsvps.map(({ playerId, substituteId }) => substituteId ?? playerId));
  const inactive = await db.player.findMany({
    where: { id: { in: [...named] }, active: false },
    select: { id: true },
  });
  return new Set(inactive.map(({ id }) => id));
}

export async function readGuestList(db: Transaction, nightId: string): Promise<GuestList> {
  return whoIsComing(await readReplies(db, nightId));
}

/** Active members only: substitutes are not expected to answer. */
export async function findUnanswered(
  db: Transaction,
  club: Club,
  nightId: string,
): Promise<Player[]> {
  const replies = await readReplies(db, nightId);
  const { coming, waiting } = whoIsComing(replies);
  const answered = new Set(replies.rsvps.map(({ playerId }) => playerId));
  const members = await db.player.findMany({
    where: { clubId: club.id, mergedInto: null, active: true, substitute: false },
  });
  return members.filter(({ id }) => !answered.has(id) && !coming.has(id) && !waiting.has(id));
}

export async function checkTakesAnswers(db: Transaction, id: string): Promise<NightStatus> {
  const status = statusOf(
    await db.night.findUniqueOrThrow({ where: { id }, include: { progress: true } }),
  );
  if (status === 'cancelled')
    throw new Problem('night-cancelled', 'The night is cancelled, so it takes no answers.');
  if (status === 'finished')
    throw new Problem('already-started', 'The night is over, so it takes no more answers.');
  return status;
}

interface Cause {
  /** The player whose own doing it is, and who needs no telling. */
  readonly by?: string;
  readonly imported?: true;
}

/**
 * Follows every change to a night's answers. It gives the host her place, and tells the club's feed of
 * each seat that has opened or filled, and each place that has changed hands.
 */
export async function settlePlaces(
  work: Work,
  club: Club,
  before: StoredReplies,
  { by, imported }: Cause = {},
): Promise<void> {
  const { nightId } = before;
  const after = await withHostFirst(work.transaction, nightId);
  const { opened, filled, movedUp, out } = changesBetween(whoIsComing(before), whoIsComing(after));
  const of = { nightId, imported };
  for (const seat of opened) publish(work, club, { type: 'SeatOpened', ...of, ...seat });
  for (const seat of filled) publish(work, club, { type: 'SeatFilled', ...of, ...seat });
  for (const playerId of movedUp)
    publish(work, club, { type: 'RsvpChanged', ...of, playerId, place: 'gained' });
  for (const playerId of out.filter((id) => id !== by && !after.inactive.has(id)))
    publish(work, club, { type: 'RsvpChanged', ...of, playerId, place: 'lost' });

  if (movedUp.length + out.length === 0) return;
  const mark = (ids: string[], moved: boolean): Promise<unknown> =>
    work.transaction.rsvp.updateMany({
      where: { nightId, playerId: { in: ids } },
      data: { movedUp: moved },
    });
  await mark(movedUp, true);
  await mark(out, false);
}

/** A host who would have to wait goes to the head of the queue, and the last who had a place waits instead. */
async function withHostFirst(db: Transaction, nightId: string): Promise<StoredReplies> {
  const replies = await readReplies(db, nightId);
  const { rsvps, hostId } = replies;
  const host = rsvps.find(({ playerId, answer }) => playerId === hostId && answer === 'yes');
  if (!host || !whoIsComing(replies).waiting.has(host.playerId)) return replies;
  await db.rsvp.update({
    where: { nightId_playerId: { nightId, playerId: host.playerId } },
    data: { asked: Math.min(...rsvps.map(({ asked }) => asked)) - 1 },
  });
  return readReplies(db, nightId);
}

/** The place in the queue for whoever asks next. */
export function nextInLine({ rsvps }: Replies): number {
  return rsvps.reduce((last, { asked }) => Math.max(last, asked), 0) + 1;
}
