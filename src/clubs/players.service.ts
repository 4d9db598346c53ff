import { Injectable } from '@nestjs/common';
import type { Player as PlayerRow } from '../database/generated/client.js';
import { Prisma } from '../database/prisma.js';
import { lockRoster } from '../database/row-locks.js';
import type { Attempt } from '../games/attempts.js';
import { type Page, type PageQuery, findPage, mapPage } from '../http/paging.js';
import { Retries, type Written, written } from '../http/retries.js';
import type { Visit } from '../http/visit.js';
import { erasePlayer } from './erase.js';
import { mergePlayer } from './merge.js';
import { findPerson, playerErased } from './person.js';
import type { NewPlayer, Player, PlayerChanges } from './players.dto.js';
import { reviseNights } from './revisions.js';

@Injectable()
export class PlayersService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
  ) {}

  async make(visit: Visit, player: NewPlayer, attempt?: Attempt): Promise<Written<Player>> {
    const { name, email, phone, substitute, active } = player;
    const { id, recorded } = await this.retries.once(attempt, (transaction, id) =>
      transaction.player.create({
        data: { id, clubId: visit.club.id, name, email, phone, substitute, active },
      }),
    );
    return written(recorded, await this.read(visit, id));
  }

  async list(visit: Visit, query: PageQuery): Promise<Page<Player>> {
    const page = await findPage(query, (window) =>
      this.prisma.player.findMany({
        where: { clubId: visit.club.id, mergedInto: null, erasedAt: null },
        orderBy: [{ name: 'asc' }, { id: 'asc' }],
        ...window,
      }),
    );
    return mapPage(page, (player) => showPlayer(visit, player));
  }

  async read(visit: Visit, id: string): Promise<Player> {
    return showPlayer(visit, await findPerson(this.prisma, visit.club, id));
  }

  change(visit: Visit, anyId: string, changes: PlayerChanges): Promise<Player> {
    return this.prisma.$transaction(async (transaction) => {
      await lockRoster(transaction, visit.club);
      const { id, name, erasedAt } = await findPerson(transaction, visit.club, anyId);
      if (erasedAt) throw playerErased(id);
      const player = await transaction.player.update({ where: { id }, data: changes });
      if (player.name !== name) await reviseNights(transaction, { hostId: id });
      return showPlayer(visit, player);
    });
  }

  async merge(visit: Visit, id: string, into: string, attempt?: Attempt): Promise<Player> {
    await this.retries.once(attempt, (transaction) =>
      mergePlayer(transaction, visit.club, id, into),
    );
    return this.read(visit, id);
  }

  async erase(visit: Visit, id: string, attempt?: Attempt): Promise<Player> {
    await this.retries.once(attempt, (transaction) => erasePlayer(transaction, visit.club, id));
    return this.read(visit, id);
  }
}

function showPlayer(
  { role }: Visit,
  { id, clubId, name, active, substitute, email, phone }: PlayerRow,
): Player {
  return { id, clubId, name, active, substitute, ...(role === 'organiser' && { email, phone }) };
}
