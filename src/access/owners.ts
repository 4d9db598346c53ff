import { Injectable, type Provider } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Game } from '../games/list.js';
import { Database } from '../platform/database/database.js';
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

interface Finder {
  readonly find: Find;
  /** Such a thing can be deleted while its club lives on, so it is looked up every time. */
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
  private readonly known = new LRUCache<string, Owner>({ max: 20_000 });

  constructor(
    private readonly prisma: Prisma,
    database: Database,
  ) {
    database.whenReplaced(() => {
      this.known.clear();
    });
  }

  /**
   * A thing never changes its club or game, but once its club is deleted another may take its id.
   * So what is remembered counts only if it names the club that is `expected`, whose key still works.
   */
  async ownerOf(
    thing: string,
    id: string,
    expected?: ClubFacts | null,
  ): Promise<Owner | undefined> {
    const known = this.known.get(thing + id);
    if (known && known.clubId === expected?.id) return known;

    const finder = this.finders.get(thing);
    if (!finder) throw new Error(`No feature has an ownerFinder for the path parameter ${thing}.`);
    const found = await finder.find(this.prisma, id);
    if (!found?.clubId) return undefined;
    const owner = { clubId: found.clubId, game: (found.game ?? null) as Game | null };
    if (!finder.deletable) this.known.set(thing + id, owner);
    return owner;
  }

  /** For a caller whose key, if there is one, names no club. */
  async clubOf(thing: string, id: string): Promise<ClubFacts | null> {
    const remembered = await this.factsOf(this.known.get(thing + id));
    return remembered ?? this.factsOf(await this.ownerOf(thing, id));
  }

  private async factsOf(owner: Owner | undefined): Promise<ClubFacts | null> {
    if (!owner) return null;
    return this.prisma.club.findUnique({
      where: { id: owner.clubId },
      select: { id: true, timeZone: true, public: true, merges: true },
    });
  }
}
