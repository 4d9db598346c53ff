import { Injectable } from '@nestjs/common';
import type { Work } from '../platform/event-store/unit-of-work.js';
import { type Merge, type PlayerRecordKeeper, PlayerRecords } from '../players/player-records.js';

/** A player's payments follow a merge. Rulings keep their ids, and are resolved when read. */
@Injectable()
export class MoneyRecords implements PlayerRecordKeeper {
  readonly tables = ['payments', 'prize_rulings'];

  constructor(records: PlayerRecords) {
    records.register(this);
  }

  async merge({ transaction: { payment } }: Work, { duplicate, survivor }: Merge): Promise<void> {
    const [from, playerId] = [duplicate.id, survivor.id];
    await payment.deleteMany({
      where: { playerId: from, night: { payments: { some: { playerId } } } },
    });
    await payment.updateMany({ where: { playerId: from }, data: { playerId } });
  }
}
