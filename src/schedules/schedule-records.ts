import { Injectable } from '@nestjs/common';
import { type ClubEvent, OnClubEvent } from '../clubs/club-events.js';
import type { Schedule } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Person } from '../players/person.js';
import {
  type Merge,
  type PlayerRecordKeeper,
  KeepsPlayerRecords,
} from '../players/player-records.js';
import { activeAmong } from './planned-nights.js';

/** By schedule, the places in its list of hosts that were the duplicate's. */
type Note = Record<string, number[]>;

/**
 * A player's turns at hosting, when she is made inactive, merged or erased.
 * It runs after `NightRecords`, which reads these turns to tell which places are hers.
 */
@Injectable()
@KeepsPlayerRecords()
export class ScheduleRecords implements PlayerRecordKeeper<Note> {
  readonly tables = ['schedules'];

  @OnClubEvent('PlayerChanged')
  async dropInactiveHosts(
    { transaction }: Work,
    club: { id: string },
    events: ClubEvent<'PlayerChanged'>[],
  ): Promise<void> {
    if (!events.some(({ changed }) => changed?.includes('active'))) return;
    for (const row of await transaction.schedule.findMany({
      where: { season: { clubId: club.id } },
    })) {
      const listed = row.hosts as string[];
      const hosts = await activeAmong(transaction, listed);
      if (hosts.length < listed.length)
        await transaction.schedule.update({ where: { id: row.id }, data: { hosts } });
    }
  }

  async merge({ transaction }: Work, { duplicate, survivor }: Merge): Promise<Note> {
    const note: Note = {};
    for (const { id, hosts } of await schedulesHostedBy(transaction, duplicate)) {
      note[id] = hosts.flatMap((host, turn) => (host === duplicate.id ? turn : []));
      await transaction.schedule.update({
        where: { id },
        data: { hosts: hosts.map((host) => (host === duplicate.id ? survivor.id : host)) },
      });
    }
    return note;
  }

  async unmerge(
    { transaction }: Work,
    { duplicate, survivor }: Merge,
    note: Note = {},
  ): Promise<void> {
    for (const { id, hosts } of await schedulesHostedBy(transaction, survivor)) {
      const wasHers = (host: string, turn: number): boolean =>
        host === survivor.id && (note[id] ?? []).includes(turn);
      await transaction.schedule.update({
        where: { id },
        data: { hosts: hosts.map((host, turn) => (wasHers(host, turn) ? duplicate.id : host)) },
      });
    }
  }

  async erase({ transaction }: Work, person: Person): Promise<string[]> {
    const schedules = await schedulesHostedBy(transaction, person);
    for (const { id, hosts } of schedules) {
      await transaction.schedule.update({
        where: { id },
        data: { hosts: hosts.filter((host) => host !== person.id) },
      });
    }
    return schedules.map(({ id }) => id);
  }
}

async function schedulesHostedBy(
  transaction: Transaction,
  { id, clubId }: Person,
): Promise<(Omit<Schedule, 'hosts'> & { hosts: string[] })[]> {
  const schedules = await transaction.schedule.findMany({
    where: { season: { clubId }, hosts: { array_contains: [id] } },
  });
  return schedules.map((schedule) => ({ ...schedule, hosts: schedule.hosts as string[] }));
}
