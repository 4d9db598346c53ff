import type { KeyedEvent } from '../../../platform/idempotency/idempotency-key.js';
import type { Card, Start, Support } from './night.js';
import type { Rules } from './rules.js';
import type { Seats } from './seats.js';
import type { Report, Tally, Throw } from './table.js';

// These shapes are stored for good. Each event carries its consequences as well as its cause,
// so that mending a rule never rescores a night that was played.

export type BellKind = 'open' | 'close';

export interface AtTable {
  readonly round: number;
  readonly table: number;
}

export interface TableTally {
  readonly table: number;
  readonly tally: Tally;
}

export interface TableSeats {
  readonly table: number;
  readonly seats: Seats;
  readonly report: Report | null;
}

export interface PlayerCard {
  readonly playerId: string;
  readonly card: Card;
}

interface Retallied {
  readonly round: number;
  /** Only those that changed. */
  readonly tallies: readonly TableTally[];
}

interface EventData {
  NightStarted: Start & { rules: Rules };
  NightImported: { rules: Rules; cards: readonly PlayerCard[]; at: string };
  NightFinished: { at: string };

  PlayerJoined: { playerId: string };
  PlayerLeft: { playerId: string };
  CardEntered: PlayerCard;
  CardWithdrawn: { playerId: string };

  RoundSeated: { round: number; tables: readonly Seats[]; byHand: boolean };
  SeatsChanged: { round: number; tables: readonly TableSeats[] };
  RoundSettled: { round: number };
  RoundReopened: { round: number };
  RoundDiscarded: { round: number };

  BellRung: Retallied & Support & { kind: BellKind };
  BellTakenBack: Retallied & { kind: BellKind };
  /** A closing ring by hand is one support of the bell, which may stand without it. */
  HandRingAdded: { round: number; table: number | null };
  HandRingWithdrawn: { round: number };

  RollThrown: AtTable & { roll: Throw; tally: Tally };
  RollVoided: AtTable & { number: number; tally: Tally };
  TallyReported: AtTable & { report: Report; tally: Tally };
  TallyWithdrawn: AtTable & { tally: Tally };
  TablesUnreported: Retallied;
  TablesResumed: Retallied;
}

export type NightEvent<Type extends keyof EventData = keyof EventData> = {
  [Each in Type]: Readonly<{ type: Each } & EventData[Each]> & KeyedEvent;
}[Type];
