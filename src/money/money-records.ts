import { Injectable } from '@nestjs/common';
import type { Work } from '../platform/event-store/unit-of-work.js';
import {
  type Merge,
  type PlayerRecordKeeper,
  PlayerRecords,
  nightsPlayedBy,
} from '../players/player-records.js';

/** These rows hold ids and sums alone, and are resolved when read. So a merge or an erasure moves no cent. */
@Injectable()
export class MoneyRecords implements PlayerRecordKeeper {
  readonly tables = ['payments', 'prize_rulings', 'payouts', 'night_members', 'kitty_entries'];

  constructor(records: PlayerRecords) {
    records.register(this);
  }

  /** What was paid for a night that the duplicate played is hers, though 0.1.0 moved it in a merge. */
  async unmerge({ transaction }: Work, { duplicate, survivor }: Merge): Promise<void> {
    await transaction.payment.updateMany({
      where: {
        playerId: survivor.id,
        nightId: { in: await nightsPlayedBy(transaction, duplicate) },
        night: { payments: { none: { playerId: { in: duplicate.ids } } } },
      },
      data: { playerId: duplicate.id },
    });
  }
}
