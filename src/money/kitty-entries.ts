import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { type ClubEventData, publish } from '../clubs/club-events.js';
import { lockRosterShared } from '../clubs/locks.js';
import type { KittyEntry as EntryRow } from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid } from '../platform/http/problem.js';
import { type Warning, withWarnings } from '../platform/http/warnings.dto.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { showTime } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import type { KittyEntry, NewKittyEntry, SavedKittyEntry } from './accounts.dto.js';
import { Ledgers } from './ledgers.js';

const MAX_ENTRIES = 2000;

/** Money put into a season's kitty, or spent from it, apart from what its nights bring. */
@Injectable()
export class KittyEntries {
  constructor(
    private readonly clock: Clock,
    private readonly ledgers: Ledgers,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
    private readonly unitOfWork: UnitOfWork,
  ) {}

  async add(
    caller: ClubCaller,
    seasonId: string,
    { amount, note, playerId: winner }: NewKittyEntry,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<SavedKittyEntry>> {
    if (amount === 0) throw invalid('/amount', 'Must not be 0.');
    if (winner && amount > 0)
      throw invalid('/amount', 'Must be negative for an award, which is paid from the kitty.');
    const { id, recorded } = await this.retries.once(
      caller.club,
      idempotencyKey,
      async (work, id) => {
        const { transaction } = work;
        if (
          (await transaction.kittyEntry.count({ where: { seasonId, withdrawn: false } })) >=
          MAX_ENTRIES
        )
          throw new Problem(
            'too-many-entries',
            `A season's kitty holds at most ${MAX_ENTRIES} entries. Withdraw some, and enter their sum as one.`,
          );
        await lockRosterShared(transaction, caller.club);
        const playerId = winner && (await this.roster.checkOne(caller.club, winner, transaction));
        const row = await transaction.kittyEntry.create({
          data: { id, seasonId, amount, note, playerId, at: this.clock.now() },
        });
        publish(work, caller.club, { type: 'KittyEntryMade', ...newsOf(row) });
      },
    );
    const show = await this.showFor(caller);
    const entry = show(await this.prisma.kittyEntry.findUniqueOrThrow({ where: { id } }));
    return written(recorded, withWarnings(entry, await this.warningsFor(entry)));
  }

  /** Earliest first. */
  async all(caller: ClubCaller, seasonId: string): Promise<KittyEntry[]> {
    const rows = await this.prisma.kittyEntry.findMany({
      where: { seasonId, withdrawn: false },
      orderBy: [{ at: 'asc' }, { id: 'asc' }],
    });
    return rows.map(await this.showFor(caller));
  }

  async withdraw(caller: ClubCaller, id: string): Promise<KittyEntry> {
    const show = await this.showFor(caller);
    return this.unitOfWork.run(caller.club, async (work) => {
      const { kittyEntry } = work.transaction;
      const where = { id, withdrawn: false };
      const { count } = await kittyEntry.updateMany({ where, data: { withdrawn: true } });
      const row = await kittyEntry.findUniqueOrThrow({ where: { id } });
      if (count > 0) publish(work, caller.club, { type: 'KittyEntryWithdrawn', ...newsOf(row) });
      return show(row);
    });
  }

  private async warningsFor({ seasonId, amount, withdrawn }: KittyEntry): Promise<Warning[]> {
    if (amount > 0 || withdrawn) return [];
    const { ledger } = await this.ledgers.read(this.prisma, seasonId);
    const detail = 'This is more than the kitty holds. If the sum is wrong, withdraw the entry.';
    return ledger.kitty < 0 ? [{ code: 'kitty-overdrawn', detail }] : [];
  }

  private async showFor({ club }: ClubCaller): Promise<(row: EntryRow) => KittyEntry> {
    const resolve = await this.roster.resolver(club);
    return (row) => ({
      ...row,
      playerId: row.playerId && resolve(row.playerId),
      at: showTime(row.at, club.timeZone),
    });
  }
}

function newsOf({ id, seasonId, amount, playerId }: EntryRow): ClubEventData['KittyEntryMade'] {
  return { seasonId, entryId: id, amount, playerId };
}
