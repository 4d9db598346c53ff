import { Injectable } from '@nestjs/common';
import { type PlayerRecordKeeper, PlayerRecords } from '../players/player-records.js';

/** These rows hold ids and sums alone, and are resolved when read. So a merge or an erasure moves no cent. */
@Injectable()
export class MoneyRecords implements PlayerRecordKeeper {
  readonly tables = ['payments', 'prize_rulings', 'payouts', 'night_members', 'kitty_entries'];

  constructor(records: PlayerRecords) {
    records.register(this);
  }
}
