import { Injectable } from '@nestjs/common';
import { type ClubEvent, OnClubEvent } from '../clubs/club-events.js';
import type { Rsvp } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { Clock } from '../platform/time/clock.js';
import type { Person } from '../players/person.js';
import {
  type Merge,
  type PlayerRecordKeeper,
  KeepsPlayerRecords,
  nightsPlayedBy,
} from '../players/player-records.js';
import {
  SEAT_GIVEN_UP,
  type StoredReplies,
  nextInLine,
  settlePlaces,
  readReplies,
} from './guest-lists.js';

interface Note {
  /** The duplicate's answers. Those in `moved` became the survivor's, and the rest gave way to hers. */
  readonly rsvps: Rsvp[];
  readonly moved: string[];
  /** The seats that she had taken. */
  readonly seats: { nightId: string; playerId: string }[];
  readonly arrivals: string[];
  readonly arrivalsOfBoth: string[];
}

interface Club {
  readonly id: string;
}

/** Keeps the guest lists right when a player is merged, erased or made inactive, or a night's capacity or host changes. */
@Injectable()
@KeepsPlayerRecords()
export class RsvpRecords implements PlayerRecordKeeper<Note> {
  readonly tables = ['rsvps', 'arrivals'];

  constructor(private readonly clock: Clock) {}

  @OnClubEvent('PlayerChanged')
  async onPlayerChanged(
    work: Work,
    club: Club,
    events: ClubEvent<'PlayerChanged'>[],
  ): Promise<void> {
    for (const event of events)
      if (event.changed?.includes('active')) await this.followActivity(work, club, event);
  }

  @OnClubEvent('NightChanged')
  async onNightChanged(work: Work, club: Club, events: ClubEvent<'NightChanged'>[]): Promise<void> {
    const limited = await work.transaction.night.findMany({
      where: {
        id: { in: events.map(({ nightId }) => nightId) },
        capacity: { not: null },
        progress: null,
      },
      select: { id: true },
    });
    for (const { nightId, changed, previousCapacity: capacity } of events) {
      const hostMayWait = changed?.includes('host') && limited.some(({ id }) => id === nightId);
      if (capacity === undefined && !hostMayWait) continue;
      const replies = await readReplies(work.transaction, nightId);
      await settlePlaces(work, club, capacity === undefined ? replies : { ...replies, capacity });
    }
  }

  /** Where both have answered for a night, the survivor's answer stands. */
  async merge(work: Work, { club, duplicate, survivor }: Merge): Promise<Note> {
    const { rsvp, arrival } = work.transaction;
    const [from, playerId] = [duplicate.id, survivor.id];
    const before = await this.comingNightsOf(work.transaction, from);
    const rsvps = await rsvp.findMany({ where: { playerId: from } });
    await rsvp.deleteMany({ where: { playerId: from, night: { rsvps: { some: { playerId } } } } });
    const moved = await rsvp.updateManyAndReturn({ where: { playerId: from }, data: { playerId } });
    const seats = await rsvp.updateManyAndReturn({
      where: { substituteId: from },
      data: { substituteId: playerId },
      select: { nightId: true, playerId: true },
    });
    await rsvp.updateMany({
      where: { playerId, substituteId: playerId },
      data: { substituteId: null },
    });

    const twice = { playerId: from, night: { arrivals: { some: { playerId } } } };
    const arrivalsOfBoth = nightsOf(await arrival.findMany({ where: twice }));
    await arrival.deleteMany({ where: twice });
    const arrivals = await arrival.updateManyAndReturn({
      where: { playerId: from },
      data: { playerId },
    });
    await arrival.updateMany({ where: { sitsWith: from }, data: { sitsWith: playerId } });

    for (const replies of before) await settlePlaces(work, club, replies, { by: from });
    return { rsvps, moved: nightsOf(moved), seats, arrivals: nightsOf(arrivals), arrivalsOfBoth };
  }

  async unmerge({ transaction }: Work, { duplicate, survivor }: Merge, note?: Note): Promise<void> {
    const { rsvp, arrival } = transaction;
    const played = await nightsPlayedBy(transaction, duplicate);
    const giveBack = (nights: string[] = []): { where: object; data: { playerId: string } } => ({
      where: { playerId: survivor.id, nightId: { in: nights } },
      data: { playerId: duplicate.id },
    });
    await rsvp.updateMany(giveBack(note?.moved ?? played));
    await arrival.updateMany(giveBack(note?.arrivals));
    await rsvp.updateMany({
      where: { substituteId: survivor.id, OR: note?.seats ?? [{ nightId: { in: played } }] },
      data: { substituteId: duplicate.id },
    });
    if (!note) return;
    await rsvp.createMany({
      data: note.rsvps.filter(({ nightId }) => !note.moved.includes(nightId)),
      skipDuplicates: true,
    });
    await arrival.createMany({
      data: note.arrivalsOfBoth.map((nightId) => ({ nightId, playerId: duplicate.id })),
      skipDuplicates: true,
    });
  }

  /** A substitute whom she had already found is still expected. */
  async erase(work: Work, { id, clubId, active }: Person): Promise<string[]> {
    const { rsvp, arrival } = work.transaction;
    const before = await this.comingNightsOf(work.transaction, id);
    const night = { progress: null };
    await rsvp.deleteMany({ where: { night, playerId: id, substituteId: null } });
    await rsvp.updateMany({ where: { playerId: id }, data: { note: null } });
    await rsvp.updateMany({ where: { night, substituteId: id }, data: SEAT_GIVEN_UP });
    await arrival.deleteMany({ where: { night, playerId: id } });
    for (const replies of before)
      await settlePlaces(work, { id: clubId }, asIf(replies, id, active), { by: id });
    return [];
  }

  /** Someone who is active again goes to the end of the queue, and puts nobody out. */
  private async followActivity(
    work: Work,
    club: Club,
    { playerId, imported }: ClubEvent<'PlayerChanged'>,
  ): Promise<void> {
    const { transaction } = work;
    const { active } = await transaction.player.findUniqueOrThrow({ where: { id: playerId } });
    for (const replies of await this.comingNightsOf(transaction, playerId)) {
      if (active) {
        await transaction.rsvp.updateMany({
          where: { nightId: replies.nightId, OR: [{ playerId }, { substituteId: playerId }] },
          data: { asked: nextInLine(replies) },
        });
      }
      await settlePlaces(work, club, asIf(replies, playerId, !active), {
        by: playerId,
        imported,
      });
    }
  }

  private async comingNightsOf(db: Transaction, playerId: string): Promise<StoredReplies[]> {
    const nights = await db.night.findMany({
      where: {
        progress: null,
        cancelled: false,
        startsAt: { gt: this.clock.now() },
        rsvps: { some: { OR: [{ playerId }, { substituteId: playerId }] } },
      },
      select: { id: true },
    });
    const replies: StoredReplies[] = [];
    for (const { id } of nights) replies.push(await readReplies(db, id));
    return replies;
  }
}

/** The replies as they stood while a player was active, or was not. */
function asIf(replies: StoredReplies, playerId: string, active: boolean): StoredReplies {
  const others = [...replies.inactive].filter((id) => id !== playerId);
  return { ...replies, inactive: new Set(active ? others : [...others, playerId]) };
}

function nightsOf(rows: readonly { nightId: string }[]): string[] {
  return rows.map(({ nightId }) => nightId);
}
