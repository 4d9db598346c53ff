import { Injectable } from '@nestjs/common';
import type { Player as PlayerRow } from '../database/generated/client.js';
import { Prisma } from '../database/prisma.js';
import type { Attempt } from '../games/attempts.js';
import { type Page, type PageQuery, findPage, mapPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { Retries, type Written, written } from '../http/retries.js';
import type { Visit } from '../http/visit.js';
import type { NewPlayer, Player, PlayerChanges } from './players.dto.js';
import { Roster } from './roster.js';

@Injectable()
export class PlayersService {
  constructor(
    private readonly prisma: Prisma,
    private readonly retries: Retries,
    private readonly roster: Roster,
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
    const resolve = await this.roster.resolver(visit.club);
    return showPlayer(
      visit,
      await this.prisma.player.findUniqueOrThrow({ where: { id: resolve(id) } }),
    );
  }

  async change(visit: Visit, id: string, changes: PlayerChanges): Promise<Player> {
    const resolve = await this.roster.resolver(visit.club);
    const where = { id: resolve(id) };
    await this.prisma.player.updateMany({ where: { ...where, erasedAt: null }, data: changes });
    const player = await this.prisma.player.findUniqueOrThrow({ where });
    if (player.erasedAt)
      throw new Problem('player-erased', 'This player was erased. Add her as a new player.');
    return showPlayer(visit, player);
  }
}

function showPlayer(
  { role }: Visit,
  { id, clubId, name, active, substitute, email, phone }: PlayerRow,
): Player {
  return { id, clubId, name, active, substitute, ...(role === 'organiser' && { email, phone }) };
}
