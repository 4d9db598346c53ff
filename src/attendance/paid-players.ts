import type { ClubFacts } from '../access/caller.js';
import type { CreditHolder } from './rsvps.dto.js';

export interface Takings {
  readonly paid: ReadonlySet<string>;
  readonly withCredit: CreditHolder[];
}

/** Who counts as paid for a night. The money module provides it, as credit counts too. */
export abstract class PaidPlayers {
  abstract takingsOf(club: ClubFacts, nightId: string): Promise<Takings>;
}
