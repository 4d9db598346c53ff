import { Injectable } from '@nestjs/common';
import { eraseLocations } from '../nights/night-records.js';
import type { Schedule } from '../platform/database/generated/client.js';
import type { Transaction } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Person } from '../players/person.js';
import { type Merge, type PlayerRecordKeeper, PlayerRecords } from '../players/player-records.js';

/** A player's turns at hosting, when she is merged or erased. */
@Injectable()
export class ScheduleRecords implements PlayerRecordKeeper {
  readonly tables = ['schedules'];

  constructor(records: PlayerRecords) {
    records.register(this);
  }

  async merge({ transaction }: Work, { duplicate, survivor }: Merge): Promise<void> {
    for (const { id, hosts } of await schedulesHostedBy(transaction, duplicate)) {
      await transaction.schedule.update({
        where: { id },
        data: { hosts: hosts.map((host) => (host === duplicate.id ? survivor.id : host)) },
      });
    }
  }

  async erase({ transaction }: Work, person: Person): Promise<string[]> {
    const schedules = await schedulesHostedBy(transaction, person);
    // Where she is the only host, the address is hers even on a night that someone else took over.
    const atHerHome = schedules
      .filter(({ hosts, location }) => location !== null && hosts.every((id) => id === person.id))
      .map(({ id, location }) => ({ scheduleId: id, location }));
    const nights = await eraseLocations(transaction, { OR: atHerHome });
    for (const { id, hosts } of schedules) {
      await transaction.schedule.update({
        where: { id },
        data: { hosts: hosts.filter((host) => host !== person.id), location: null },
      });
    }
    return [...nights, ...schedules.map(({ id }) => id)];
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
