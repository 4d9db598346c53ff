import { Injectable, type Provider } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Game } from '../games/list.js';
import { Database } from '../platform/database/database.js';
import { Prisma } from '../platform/database/prisma.js';
import type { ClubFacts } from './caller.js';

export interface Owned {
  readonly game: Game | null;
}

interface Found {
  readonly clubId: string | null;
  readonly game?: string;
  /** It can be deleted while its club lives on, so it is looked up every time. */
  readonly deletable?: boolean;
}

type Find = (prisma: Prisma, id: string) => Promise<Found | null>;

/** For a feature's providers: says how to find the club of the id in a path parameter of this name. */
export function ownerFinder(thing: string, find: Find): Provider {
  return {
    provide: `the owner of a ${thing}`,
    inject: [Owners],
    useFactory: (owners: Owners) => owners.finders.set(thing, find),
  };
}

/** For a kind of thing of which any can be deleted. */
export function deletable(find: Find): Find {
  return async (prisma, id) => {
    const found = await find(prisma, id);
    return found && { ...found, deletable: true };
  };
}

/** Finds the club that a thing belongs to. */
@Injectable()
export class Owners {
  readonly finders = new Map<string, Find>();
  /** A thing never changes its club or game. */
  private readonly known = new LRUCache<string, Owned>({ max: 20_000 });

  constructor(
    private readonly prisma: Prisma,
    database: Database,
  ) {
    database.whenReplaced(() => {
      this.known.clear();
    });
  }

  /** Null if this club has no such thing. */
  async within(club: ClubFacts, thing: string, id: string): Promise<Owned | null> {
    const key = club.copyId + thing + id;
    const known = this.known.get(key);
    if (known) return known;

    const found = await this.find(thing, id);
    if (found?.clubId !== club.id) return null;
    const owned = { game: (found.game ?? null) as Game | null };
    if (!found.deletable) this.known.set(key, owned);
    return owned;
  }

  /** Null if there is no such thing. */
  async clubOf(thing: string, id: string): Promise<ClubFacts | null> {
    const found = await this.find(thing, id);
    if (!found?.clubId) return null;
    return this.prisma.club.findUnique({
      where: { id: found.clubId },
      select: { id: true, timeZone: true, public: true, merges: true, copyId: true },
    });
  }

  private find(thing: string, id: string): Promise<Found | null> {
    const find = this.finders.get(thing);
    if (!find) throw new Error(`No feature has an ownerFinder for the path parameter ${thing}.`);
    return find(this.prisma, id);
  }
}
