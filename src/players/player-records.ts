import { Injectable, type OnModuleInit, SetMetadata } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import type { Transaction } from '../platform/database/prisma.js';
import { Discovery } from '../platform/discovery.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Warning } from '../platform/http/warnings.dto.js';
import type { Person } from './person.js';

export interface Merge {
  readonly club: ClubFacts;
  readonly duplicate: Person;
  readonly survivor: Person;
}

/** A feature's part when a player is merged, unmerged or erased. Each runs with the roster locked. */
export interface PlayerRecordKeeper<Note = unknown> {
  /** Its tables that refer to players. A test fails if one is claimed by nobody. */
  readonly tables: readonly string[];
  /** It may refuse by throwing a problem. What it gives is stored as JSON, for `unmerge`. */
  merge?(work: Work, merge: Merge): Promise<Note>;
  /** A merge that 0.1.0 made has no note. */
  unmerge?(work: Work, merge: Merge, note?: Note): Promise<void>;
  /** What the organiser should know on making her inactive. `PlayerChanged` then does what follows. */
  warnOfLeaving?(db: Transaction, person: Person): Promise<Warning[]>;
  /** Gives the ids of the things that may have held her details, so that their requests are forgotten too. */
  erase?(work: Work, person: Person): Promise<string[]>;
}

const KEEPER = Symbol('player record keeper');

/** Has a provider, which is a `PlayerRecordKeeper`, called when a player is merged or erased. */
export function KeepsPlayerRecords(): ClassDecorator {
  return SetMetadata(KEEPER, true);
}

/** Each feature looks after its own rows. These are their keepers. */
@Injectable()
export class PlayerRecords implements OnModuleInit {
  keepers: readonly PlayerRecordKeeper[] = [];

  constructor(private readonly discovery: Discovery) {}

  onModuleInit(): void {
    const found = this.discovery.providersWith<true, PlayerRecordKeeper>(KEEPER);
    this.keepers = found.map(({ target }) => target);
  }
}

/** The nights in which she sat under one of her own ids. */
export async function nightsPlayedBy(db: Transaction, { clubId, ids }: Person): Promise<string[]> {
  const nights = await db.nightProgress.findMany({
    where: {
      night: { season: { clubId } },
      OR: ids.map((id) => ({ players: { array_contains: [{ id }] } })),
    },
    select: { nightId: true },
  });
  return nights.map(({ nightId }) => nightId);
}
