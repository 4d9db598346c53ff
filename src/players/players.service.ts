import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../access/caller.js';
import { reviseNights } from '../clubs/calendar-revisions.js';
import { lockRosterExclusive } from '../clubs/locks.js';
import type { Player as PlayerRow } from '../platform/database/generated/client.js';
import { Prisma } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { type Page, type PageQuery, findPage, mapPage } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries, type Written, written } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { erasePlayer } from './erase.js';
import { mergePlayer } from './merge.js';
import { findPerson, playerErased } from './person.js';
import { PlayerRecords } from './player-records.js';
import type { NewPlayer, Player, PlayerChanges } from './players.dto.js';

@Injectable()
export class PlayersService {
  constructor(
    private readonly records: PlayerRecords,
    private readonly clock: Clock,
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly retries: Retries,
  ) {}

  async make(
    caller: ClubCaller,
    player: NewPlayer,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Player>> {
    const { name, email, phone, substitute, active } = player;
    const { id, recorded } = await this.retries.once(
      caller.club,
      idempotencyKey,
      ({ transaction }, id) =>
        transaction.player.create({
          data: { id, clubId: caller.club.id, name, email, phone, substitute, active },
        }),
    );
    return written(recorded, await this.read(caller, id));
  }

  async list(caller: ClubCaller, query: PageQuery): Promise<Page<Player>> {
    const page = await findPage(query, (window) =>
      this.prisma.player.findMany({
        where: { clubId: caller.club.id, mergedInto: null, erasedAt: null },
        orderBy: [{ name: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return mapPage(page, (player) => showPlayer(caller, player));
  }

  async read(caller: ClubCaller, id: string): Promise<Player> {
    return showPlayer(caller, await findPerson(this.prisma, caller.club, id));
  }

  change(caller: ClubCaller, anyId: string, changes: PlayerChanges): Promise<Player> {
    return this.unitOfWork.run(caller.club, async ({ transaction }) => {
      await lockRosterExclusive(transaction, caller.club);
      const { id, name, erasedAt } = await findPerson(transaction, caller.club, anyId);
      if (erasedAt) throw playerErased(id);
      const player = await transaction.player.update({ where: { id }, data: changes });
      if (player.name !== name) await reviseNights(transaction, { hostId: id });
      return showPlayer(caller, player);
    });
  }

  async merge(
    caller: ClubCaller,
    id: string,
    into: string,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Player> {
    await this.retries.once(caller.club, idempotencyKey, (work) =>
      mergePlayer(work, this.records, caller.club, id, into),
    );
    return this.read(caller, id);
  }

  async erase(caller: ClubCaller, id: string, idempotencyKey?: IdempotencyKey): Promise<Player> {
    await this.retries.once(caller.club, idempotencyKey, (work) =>
      erasePlayer(work, this.records, caller.club, id, this.clock.now()),
    );
    return this.read(caller, id);
  }
}

function showPlayer(
  { role }: ClubCaller,
  { id, clubId, name, active, substitute, email, phone }: PlayerRow,
): Player {
  return { id, clubId, name, active, substitute, ...(role === 'organiser' && { email, phone }) };
}
