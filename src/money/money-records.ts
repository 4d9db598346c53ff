import { Injectable } from '@nestjs/common';
import { asJson } from '../platform/database/prisma.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Person } from '../players/person.js';
import {
  type Merge,
  type PlayerRecordKeeper,
  KeepsPlayerRecords,
  nightsPlayedBy,
} from '../players/player-records.js';
import { type Ruling, withIds } from './awards.js';

const NOTHING_MOVED = 'nothing moved';

/** The ids in these rows are resolved when read. So a merge or an erasure moves no cent. */
@Injectable()
@KeepsPlayerRecords()
export class MoneyRecords implements PlayerRecordKeeper<string> {
  readonly tables = ['payments', 'prize_rulings', 'payouts', 'night_members', 'kitty_entries'];

  merge(): Promise<string> {
    return Promise.resolve(NOTHING_MOVED);
  }

  /** 0.1.0 stored payments and rulings under the survivor's id. Those of the duplicate's nights go back to her. */
  async unmerge(
    { transaction }: Work,
    { duplicate, survivor }: Merge,
    note?: string,
  ): Promise<void> {
    if (note === NOTHING_MOVED) return;
    const nightId = { in: await nightsPlayedBy(transaction, duplicate) };
    await transaction.payment.updateMany({
      where: {
        nightId,
        playerId: survivor.id,
        night: { payments: { none: { playerId: duplicate.id } } },
      },
      data: { playerId: duplicate.id },
    });
    for (const row of await transaction.prizeRuling.findMany({ where: { nightId } })) {
      const ruling = withIds(row.ruling as unknown as Ruling, (id) =>
        id === survivor.id ? duplicate.id : id,
      );
      await transaction.prizeRuling.updateMany({
        where: { nightId: row.nightId, prize: row.prize },
        data: { ruling: asJson(ruling) },
      });
    }
  }

  /** No list shows a withdrawn entry, so the organiser could not check its note as she does the others. */
  async erase({ transaction }: Work, { clubId }: Person): Promise<string[]> {
    const entries = await transaction.kittyEntry.updateManyAndReturn({
      where: { season: { clubId }, withdrawn: true, note: { not: '' } },
      data: { note: '' },
    });
    return entries.map(({ id }) => id);
  }
}
