import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { lockRosterShared } from '../clubs/locks.js';
import type { KittyEntry as EntryRow } from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { showTime } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import type { KittyEntry, NewKittyEntry } from './accounts.dto.js';

const MAX_ENTRIES = 2000;

/** Money put into a season's kitty, or spent from it, apart from what its nights bring. */
@Injectable()
export class KittyEntries {
  constructor(
    private readonly clock: Clock,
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
  ): Promise<Written<KittyEntry>> {
    if (amount === 0) throw invalid('/amount', 'Must not be 0.');
    if (winner && amount > 0)
      throw invalid('/amount', 'Must be negative for an award, which is paid from the kitty.');
    const { id, recorded } = await this.retries.once(
      caller.club,
      idempotencyKey,
      async ({ transaction }, id) => {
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
        await transaction.kittyEntry.create({
          data: { id, seasonId, amount, note, playerId, at: this.clock.now() },
        });
      },
    );
    const show = await this.showFor(caller);
    return written(
      recorded,
      show(await this.prisma.kittyEntry.findUniqueOrThrow({ where: { id } })),
    );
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
    return this.unitOfWork.run(caller.club, async ({ transaction }) =>
      show(await transaction.kittyEntry.update({ where: { id }, data: { withdrawn: true } })),
    );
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
