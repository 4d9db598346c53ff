import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Game } from '../games/list.js';
import { Prisma } from '../platform/database/prisma.js';
import type { ClubFacts } from './caller.js';

export interface Owner {
  readonly clubId: string;
  readonly game: Game | null;
}

type Find = (
  prisma: Prisma,
  id: string,
) => Promise<{ clubId: string | null; game?: string } | null>;

const CLUB = { clubId: true };
const CLUB_AND_GAME = { clubId: true, game: true };

/** By the name of a route's first parameter. */
const FINDERS: Readonly<Record<string, Find>> = {
  club: (prisma, id) =>
    prisma.club.findUnique({ where: { id } }).then((club) => club && { clubId: club.id }),
  key: (prisma, id) => prisma.key.findUnique({ where: { id }, select: CLUB }),
  player: (prisma, id) => prisma.player.findUnique({ where: { id }, select: CLUB }),
  season: (prisma, id) => prisma.season.findUnique({ where: { id }, select: CLUB }),
  schedule: (prisma, id) => prisma.schedule.findUnique({ where: { id } }).season({ select: CLUB }),
  night: (prisma, id) =>
    prisma.night.findUnique({ where: { id } }).season({ select: CLUB_AND_GAME }),
  match: (prisma, id) =>
    prisma.match.findUnique({ where: { id } }).night().season({ select: CLUB_AND_GAME }),
};

/** Finds the club that a thing belongs to. */
@Injectable()
export class Owners {
  /** Never stale, because things are never deleted and never change club or game. */
  private readonly known = new LRUCache<string, Owner>({ max: 20_000 });

  constructor(private readonly prisma: Prisma) {}

  async ownerOf(thing: string, id: string): Promise<Owner | undefined> {
    const known = this.known.get(thing + id);
    if (known) return known;

    const found = await FINDERS[thing]?.(this.prisma, id);
    if (!found?.clubId) return undefined;
    const owner = { clubId: found.clubId, game: (found.game ?? null) as Game | null };
    this.known.set(thing + id, owner);
    return owner;
  }

  factsOf(clubId: string): Promise<ClubFacts> {
    return this.prisma.club.findUniqueOrThrow({
      where: { id: clubId },
      select: { id: true, timeZone: true, public: true, merges: true },
    });
  }
}
