import type { KeyedEvent } from '../../../platform/idempotency/idempotency-key.js';
import type { Side } from '../../shared-rules.js';
import type { Card, Start, Support, Taps } from './night.js';
import type { Rules } from './rules.js';
import type { Occupant, Seats } from './seats.js';
import type { Report, Tally, Throw } from './table.js';

// To change one of these shapes, see upcast.ts. Each event carries its consequences as well as its cause,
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
  /** By roll number: who keeps a roll although she has left its seat. */
  readonly credits?: Readonly<Record<number, string>>;
}

export interface PlayerCard {
  readonly playerId: string;
  readonly card: Card;
}

export interface TableWinner {
  readonly table: number;
  /** Null at an unreported table. */
  readonly winner: Side | null;
  readonly playerIds: readonly string[];
}

/** Who had the seat when it was entered. */
interface Attributed {
  readonly playerId: Occupant;
}

interface Entered {
  readonly roll: Throw;
  readonly tally: Tally;
  /** Only on the first entry of a round that promises it. */
  readonly confirmsBell?: true;
}

interface Retallied {
  readonly round: number;
  /** Only those that changed. */
  readonly tallies: readonly TableTally[];
}

interface EventData {
  NightStarted: Start & { rules: Rules };
  StartTakenBack: object;
  NightImported: { rules: Rules; cards: readonly PlayerCard[]; at: string };
  NightFinished: { at: string };

  PlayerJoined: { playerId: string };
  PlayerLeft: { playerId: string };
  StationaryChanged: { playerIds: readonly string[] };
  CardEntered: PlayerCard & { own?: true };
  CardWithdrawn: { playerId: string };

  RoundSeated: { round: number; tables: readonly Seats[]; byHand: boolean };
  SeatsChanged: { round: number; tables: readonly TableSeats[] };
  RoundSettled: { round: number; winners: readonly TableWinner[] };
  RoundReopened: { round: number };
  RoundDiscarded: { round: number };

  BellRung: Retallied & Support & { kind: BellKind; closesAt?: number };
  BellTakenBack: Retallied & { kind: BellKind };
  /** A closing ring by hand is one support of the bell, which may stand without it. */
  HandRingAdded: { round: number; table: number | null };
  /** The time ran out while the bell already stood, and now supports it too. */
  TimerRanOut: { round: number };
  /** It takes back the timer's ring too. */
  HandRingWithdrawn: { round: number };
  BellConfirmed: AtTable;
  SilenceEnded: { round: number };

  RollThrown: AtTable & Attributed & Entered;
  TurnScored: AtTable & Attributed & Entered;
  RollVoided: AtTable & Attributed & { number: number; tally: Tally };
  TallyReported: AtTable & { report: Report; tally: Tally };
  TallyWithdrawn: AtTable & { tally: Tally };
  TablesUnreported: Retallied;
  TablesResumed: Retallied;

  LateTapsKept: AtTable & Taps & { number: number };
  LateTapsAccepted: AtTable & { number: number; seats?: Seats };
  LateTapsDismissed: AtTable & { number: number };
}

export type NightEvent<Type extends keyof EventData = keyof EventData> = {
  [Each in Type]: Readonly<{ type: Each } & EventData[Each]> & KeyedEvent;
}[Type];
