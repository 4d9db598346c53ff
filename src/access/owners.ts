import { Injectable, type Provider } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Game } from '../games/list.js';
import { Database } from '../platform/database/database.js';
import { Prisma } from '../platform/database/prisma.js';
import type { ClubFacts } from './caller.js';

export interface ClubAndGame {
  readonly clubId: string;
  readonly game: Game | null;
}

type Find = (
  prisma: Prisma,
  id: string,
) => Promise<{ clubId: string | null; game?: string; deletable?: boolean } | null>;

interface Finder {
  readonly find: Find;
  /** Such a thing can be deleted while its club lives on, so it is looked up every time. `find` may say so of one. */
  readonly deletable?: boolean;
}

/** For a feature's providers: says how to find the club of the id in a path parameter of this name. */
export function ownerFinder(
  thing: string,
  find: Find,
  options: Omit<Finder, 'find'> = {},
): Provider {
  return {
    provide: `the owner of a ${thing}`,
    inject: [Owners],
    useFactory: (owners: Owners) => owners.finders.set(thing, { find, ...options }),
  };
}

/** Finds the club that a thing belongs to. */
@Injectable()
export class Owners {
  readonly finders = new Map<string, Finder>();
  private readonly known = new LRUCache<string, ClubAndGame>({ max: 20_000 });

  constructor(
    private readonly prisma: Prisma,
    database: Database,
  ) {
    database.whenReplaced(() => {
      this.known.clear();
    });
  }

  /** A thing never changes its club or game, and the ids of a deleted club are never used again. */
  async ownerOf(thing: string, id: string): Promise<ClubAndGame | undefined> {
    const known = this.known.get(thing + id);
    if (known) return known;

    const finder = this.finders.get(thing);
    if (!finder) throw new Error(`No feature has an ownerFinder for the path parameter ${thing}.`);
    const found = await finder.find(this.prisma, id);
    if (!found?.clubId) return undefined;
    const owner = { clubId: found.clubId, game: (found.game ?? null) as Game | null };
    if (!(found.deletable ?? finder.deletable)) this.known.set(thing + id, owner);
    return owner;
  }

  /** Null if there is no such thing, or its club has been deleted. */
  async clubOf(thing: string, id: string): Promise<ClubFacts | null> {
    const owner = await this.ownerOf(thing, id);
    if (!owner) return null;
    return this.prisma.club.findUnique({
      where: { id: owner.clubId },
      select: { id: true, timeZone: true, public: true, merges: true },
    });
  }
}
