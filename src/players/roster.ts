import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ClubFacts } from '../access/caller.js';
import { Database } from '../platform/database/database.js';
import { Prisma, type Transaction } from '../platform/database/prisma.js';
import { notFound } from '../platform/http/problem.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import { playerErased } from './person.js';

/** Gives the id that a player goes by today: her own, unless she was merged into another. */
export type Resolve = (id: string) => string;

/** The way back: from today's id to the one that she has in a night that began before her merge. */
export function playedAs(inNight: readonly { readonly id: string }[], resolve: Resolve): Resolve {
  const ids = new Map(inNight.map(({ id }) => [resolve(id), id]));
  return (id) => ids.get(id) ?? id;
}

/** Who is who in a club. Events and projections keep the ids that were played under. */
@Injectable()
export class Roster {
  private readonly aliases = new LRUCache<string, Map<string, string>>({ max: 1000 });

  constructor(
    private readonly prisma: Prisma,
    database: Database,
  ) {
    database.whenReplaced(() => {
      this.aliases.clear();
    });
  }

  /** Costs no query unless the club has merged someone since the last call. */
  async resolver(club: ClubFacts, db: Transaction = this.prisma): Promise<Resolve> {
    if (club.merges === 0) return (id) => id;
    const edition = `${club.copyId} ${club.merges}`;
    const aliases = this.aliases.get(edition) ?? (await this.readAliases(club.id, db));
    this.aliases.set(edition, aliases);
    return (id) => aliases.get(id) ?? id;
  }

  /** Refuses anyone who is not of this club, and resolves those who are. */
  async check(
    club: ClubFacts,
    ids: readonly string[],
    db: Transaction = this.prisma,
  ): Promise<Resolve> {
    const players = await db.player.findMany({
      where: { clubId: club.id, id: { in: [...ids] } },
      select: { id: true, mergedInto: true },
    });
    const today = new Map(players.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
    const stranger = ids.find((id) => !today.has(id));
    if (stranger !== undefined) throw notFound(`player ${stranger} in this club`);
    return (id) => today.get(id) ?? id;
  }

  async checkOne(club: ClubFacts, id: string, db?: Transaction): Promise<string> {
    return (await this.check(club, [id], db))(id);
  }

  /** Someone who was erased keeps her past, but nothing new is planned for her. */
  async checkNotErased(ids: readonly (string | null)[], db: Transaction): Promise<void> {
    const erased = await db.player.findFirst({
      where: { id: { in: ids.filter((id) => id !== null) }, erasedAt: { not: null } },
    });
    if (erased) throw playerErased(erased.id);
  }

  /** Someone inactive may still play, but choosing her is often a slip. Takes resolved ids. */
  async warnOfInactive(ids: readonly string[]): Promise<Warning[]> {
    const inactive = await this.prisma.player.findMany({
      where: { id: { in: [...ids] }, active: false, erasedAt: null },
      orderBy: { name: 'asc' },
    });
    return inactive.map(({ id, name }) => ({
      code: 'player-inactive',
      detail: `${String(name)} is inactive. If she has come back, make her active again.`,
      playerIds: [id],
    }));
  }

  /** Names by resolved id. An erased player's is null. */
  async names(
    ids: readonly string[],
    db: Transaction = this.prisma,
  ): Promise<(id: string) => string | null> {
    const players = await db.player.findMany({
      where: { id: { in: [...new Set(ids)] } },
      select: { id: true, name: true },
    });
    const names = new Map(players.map(({ id, name }) => [id, name]));
    return (id) => names.get(id) ?? null;
  }

  private async readAliases(clubId: string, db: Transaction): Promise<Map<string, string>> {
    const merged = await db.player.findMany({
      where: { clubId, mergedInto: { not: null } },
    });
    return new Map(merged.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
  }
}
