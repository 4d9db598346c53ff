import { Injectable } from '@nestjs/common';
import type { ClubFacts } from '../access/caller.js';
import type { Work } from '../platform/event-store/unit-of-work.js';
import type { Person } from './person.js';

export interface Merge {
  readonly club: ClubFacts;
  readonly duplicate: Person;
  readonly survivor: Person;
}

/** A feature's part when a player is merged or erased. Each runs with the roster locked. */
export interface PlayerRecordKeeper {
  /** Its tables that refer to players. A test fails if one is claimed by nobody. */
  readonly tables: readonly string[];
  /** It may refuse by throwing a problem. */
  merge?(work: Work, merge: Merge): Promise<void>;
  /** Gives the ids of the things that may have held her details, so that their requests are forgotten too. */
  erase?(work: Work, person: Person): Promise<string[]>;
}

/** Each feature looks after its own rows, and registers here to be told when. */
@Injectable()
export class PlayerRecords {
  readonly keepers: PlayerRecordKeeper[] = [];

  register(keeper: PlayerRecordKeeper): void {
    this.keepers.push(keeper);
  }
}
