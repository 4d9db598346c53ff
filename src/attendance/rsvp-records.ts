import { Injectable } from '@nestjs/common';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Person } from '../players/person.js';
import { type Merge, type PlayerRecordKeeper, PlayerRecords } from '../players/player-records.js';

/** A player's answers, when she is merged or erased. */
@Injectable()
export class RsvpRecords implements PlayerRecordKeeper {
  readonly tables = ['rsvps'];

  constructor(records: PlayerRecords) {
    records.register(this);
  }

  /** Where both have answered for a night, the survivor's answer stands. */
  async merge({ transaction: { rsvp } }: Work, { duplicate, survivor }: Merge): Promise<void> {
    const [from, playerId] = [duplicate.id, survivor.id];
    await rsvp.deleteMany({ where: { playerId: from, night: { rsvps: { some: { playerId } } } } });
    await rsvp.updateMany({ where: { playerId: from }, data: { playerId } });
    await rsvp.updateMany({ where: { substituteId: from }, data: { substituteId: playerId } });
    await rsvp.updateMany({
      where: { playerId, substituteId: playerId },
      data: { substituteId: null },
    });
  }

  /** A substitute whom she had already found is still expected. */
  async erase({ transaction: { rsvp } }: Work, { id }: Person): Promise<string[]> {
    const night = { progress: null };
    await rsvp.deleteMany({ where: { night, playerId: id, substituteId: null } });
    await rsvp.updateMany({ where: { night, substituteId: id }, data: { substituteId: null } });
    return [];
  }
}
